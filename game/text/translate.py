"""Whole sentences in the language in use, with their named places filled."""

import gettext

from game.text import formats

_catalogue = gettext.NullTranslations()


def _filled(message: str, places: dict[str, object]) -> str:
    numbers = {name: formats.number(value) for name, value in places.items() if type(value) is int}
    return message.format_map(places | numbers)


def tr(message: str, /, **places: object) -> str:
    return _filled(_catalogue.gettext(message), places)


def trn(one: str, many: str, count: int, /, **places: object) -> str:
    """`count` picks the plural form, and fills the place of that name."""
    return _filled(_catalogue.ngettext(one, many, count), {"count": count, **places})


def trc(context: str, message: str, /, **places: object) -> str:
    """For a word that means different things in different places."""
    return _filled(_catalogue.pgettext(context, message), places)
