"""Capitals as a style of headings: they follow the language, and leave names as they were typed."""

import re
import unicodedata

from game.text.translation import codes, translate
from game.text.translation.characters import END_ISOLATE, ISOLATE
from game.text.translation.languages import WORD

_NAME = re.compile(f"({ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE})")
_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03a9\u0308])\u0301")


def _dotted(word: re.Match[str]) -> str:
    return word[0].replace("i", "\u0130") if word[0] in translate.current().words else word[0]


def _upper(text: str) -> str:
    if codes.has_dotted_capital_i(translate.current().code):
        text = WORD.sub(_dotted, text)
    if text.isascii():
        return text.upper()
    # Greek capitals carry no accent.
    bare = _GREEK_ACCENT.sub("", unicodedata.normalize("NFD", text.upper()))
    return unicodedata.normalize("NFC", bare)


def capitals(text: str) -> str:
    if ISOLATE not in text:
        return _upper(text)
    parts = _NAME.split(text)
    parts[::2] = map(_upper, parts[::2])
    return "".join(parts)
