"""Whether a translation says all that its English does, and can be drawn."""

from game.text.translation import peg_forms, po
from game.text.translation.characters import UNSEEN, described, undrawable
from game.text.translation.plurals import Plurals

_LONGEST = 2000
_NOT_DRAWN = str.maketrans("", "", f"\n{UNSEEN}")


def _shape_fault(plural: str, entry: po.Entry, plurals: Plurals) -> str | None:
    if entry.plural and not plural:
        return "this message has no plural; give it one msgstr, and no msgid_plural"
    if plural and not entry.plural:
        return f'this message needs msgid_plural "{plural}", then msgstr[0], msgstr[1]...'
    if plural and len(entry.forms) != plurals.forms:
        return f"it has {len(entry.forms)} plural forms, and Plural-Forms has {plurals.forms}"
    if max(map(len, entry.forms)) > _LONGEST:
        return f"it is over {_LONGEST} characters long"
    return None


def fault(plural: str, entry: po.Entry, plurals: Plurals) -> str | None:
    """Why a translation cannot be used, if it cannot. `plural` is the game's own English one."""
    if problem := _shape_fault(plural, entry, plurals):
        return problem
    english, needed = entry.key[1], po.places(plural or entry.key[1])
    known = po.places(f"{english}{plural}{{count}}" if plural else english)
    for index, form in enumerate(entry.forms):
        try:
            places = po.places(form)
        except ValueError:
            return "braces must come in pairs, round the name of a place, as in {row}"
        if unknown := places - known:
            return f"the English has no place called {{{min(unknown)}}}"
        if plural and len(plurals.counts_for(index)) == 1:
            places.add("count")  # A form for one number alone may say it in words.
        if missing := needed - places:
            return f"it leaves out {{{min(missing)}}}"
    if character := undrawable("".join(entry.forms).translate(_NOT_DRAWN)):
        return f"no font has the character {described(character)}"
    return peg_forms.fault(entry)
