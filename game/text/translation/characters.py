"""Which characters the game can draw. It needs no window, so text commands can ask too."""

import json
import unicodedata
from functools import cache

from game.assets import ASSETS

ISOLATE, ISOLATE_LEFT_TO_RIGHT, END_ISOLATE = "\u2068", "\u2066", "\u2069"
OPENERS = f"{ISOLATE}{ISOLATE_LEFT_TO_RIGHT}\u2067"
UNSEEN = f"{OPENERS}{END_ISOLATE}\u200e\u200f\xad"
"""Marks that only steer the direction and the breaking of lines."""
JOINERS = "\u200c\u200d"
"""They have no shape, but Persian and Indian names are misspelt without them."""


@cache
def _coverage() -> dict[str, str]:
    table: dict[str, str] = json.loads((ASSETS / "fonts" / "coverage.json").read_bytes())
    return table


@cache
def in_font(file: str) -> frozenset[str]:
    return frozenset(_coverage()[file])


def can_draw(character: str) -> bool:
    """Whether it may be part of a name or a title."""
    if unicodedata.category(character) in ("Cc", "Cf", "Zl", "Zp"):
        return character in JOINERS
    # What only the heading font has could not be set in a sentence.
    return any(character in in_font(file) for file in _coverage() if file != "heading.ttf")


def undrawable(text: str) -> str | None:
    """The first character that no font has."""
    return next((c for c in unicodedata.normalize("NFC", text) if not can_draw(c)), None)


def described(character: str) -> str:
    """Its number and Unicode's name for it, as it cannot be shown itself."""
    return f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
