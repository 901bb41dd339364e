"""Whole sentences in the language in use, with their named places filled."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.text.translation.languages import ENGLISH, Language
from game.text.translation.peg_forms import Pegs, holds_pegs

_language = ENGLISH


def current() -> Language:
    return _language


def use(language: Language) -> None:
    global _language
    _language = language


@contextmanager
def borrowing(language: Language) -> Iterator[None]:
    """For a few words in another language than the screen's."""
    usual = _language
    use(language)
    try:
        yield
    finally:
        use(usual)


def _filled(message: str, places: dict[str, object]) -> str:
    if not places:
        return message.format()
    numbers = {name: _language.number(n) for name, n in places.items() if type(n) is int}
    pegs = {name: Pegs(text) for name, text in places.items() if holds_pegs(name)}
    return message.format_map(places | numbers | pegs)


def tr(message: str, /, **places: object) -> str:
    return _filled(_language.messages.get(("", message), (message,))[0], places)


def trn(one: str, many: str, count: int, /, **places: object) -> str:
    """`count` picks the plural form, and fills the place of that name."""
    forms = _language.messages.get(("", one), ())
    plurals = _language.corrected_plurals.get(("", one), _language.plurals)
    if len(forms) == plurals.forms:
        message = forms[plurals.form_for(abs(count))]
    else:
        message = one if count == 1 else many
    return _filled(message, {"count": count, **places})


def trc(context: str, message: str, /, **places: object) -> str:
    """For a word that means different things in different places."""
    return _filled(_language.messages.get((context, message), (message,))[0], places)
