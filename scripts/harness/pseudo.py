"""A made-up language that lengthens and marks every message, so that plain English stands out."""

import re
from string import ascii_letters

from game.text.translation.characters import END_ISOLATE, ISOLATE
from game.text.translation.languages import Language
from scripts.translation.extract import extract

_MARKED = str.maketrans(ascii_letters, "áƀçđéḟğħíĵķĺṁñóṗǫŕšţúṽŵẋýžÁɃÇĐÉḞĞĦÍĴĶĹṀÑÓṖǪŔŠŢÚṼŴẊÝŽ")
_PLACE = re.compile(r"(\{\w+\})")
_NAME_OR_ID = re.compile(
    rf"{ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE}?|\b[0-9A-Z]{{4}}-[0-9A-Z]{{4}}\b"
)


def _lengthened(message: str) -> str:
    """Doubling the vowels adds about a third, as German does."""
    parts = _PLACE.split(message)
    parts[::2] = (re.sub("[aeiou]", r"\g<0>\g<0>", part).translate(_MARKED) for part in parts[::2])
    return "".join(parts)


def pseudo_language() -> Language:
    messages = {
        key: tuple(_lengthened(form) for form in (key[1], message.plural) if form)
        for key, message in extract()[0].items()
    }
    return Language("en-XA", "Pseudo", messages, thousands="\xa0", decimal_point=",")


def escaped(text: str) -> list[str]:
    """What went through no catalogue: plain words, and numbers written the English way."""
    return re.findall(r"[A-Za-z]{2,}|\d,\d{3}", _NAME_OR_ID.sub("", text))
