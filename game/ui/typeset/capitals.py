"""Capitals as a style of headings: they follow the language, and leave names as they were typed."""

import re
import unicodedata

from game.text.translation import translate
from game.text.translation.characters import END_ISOLATE, ISOLATE

_NAME = re.compile(f"({ISOLATE}[^{END_ISOLATE}]*{END_ISOLATE})")
_GREEK_ACCENT = re.compile("(?<=[\u0391-\u03a9\u0308])\u0301")


def _upper(text: str) -> str:
    if translate.current().code.partition("-")[0] in ("tr", "az"):
        text = text.replace("i", "\u0130")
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
