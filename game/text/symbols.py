"""Symbols and codes in words."""

import re
from collections.abc import Iterable

from game.rules.variant import HARD, SYMBOLS, Code, Variant
from game.text import formats
from game.text.translation import trc
from game.text.translation.characters import UNSEEN

_BEFORE_NAME = {symbol: chr(0xE000 + int(symbol)) for symbol in SYMBOLS}
_ALONE = {symbol: chr(0xE010 + int(symbol)) for symbol in SYMBOLS}
PEG_MARKS = {mark: symbol for marks in (_BEFORE_NAME, _ALONE) for symbol, mark in marks.items()}
"""Private-use characters, in whose place the typesetter draws a peg."""
_NOT_SAID = dict.fromkeys(map(ord, [*_BEFORE_NAME.values(), *UNSEEN]))
_PICTURES = re.compile("[{0}](?: [{0}])*".format("".join(_ALONE.values())))


def symbol_name(variant: Variant, symbol: str) -> str:
    """What a symbol is called: "star", or "7" where the code is made of digits."""
    if variant.digits:
        return symbol
    names = (
        trc("peg", "circle"),
        trc("peg", "square"),
        trc("peg", "triangle"),
        trc("peg", "diamond"),
        trc("peg", "star"),
        trc("peg", "hexagon"),
        trc("peg", "cross"),
        trc("peg", "heart"),
    )
    return names[SYMBOLS.index(symbol)]


def symbol(variant: Variant, symbol: str) -> str:
    """Its name, after its peg."""
    return ("" if variant.digits else _BEFORE_NAME[symbol]) + symbol_name(variant, symbol)


def picture(symbol: str) -> str:
    """Its peg alone, which speech and a terminal name."""
    return _ALONE[symbol]


def symbol_list(variant: Variant, symbols: Iterable[str]) -> str:
    return formats.listed([symbol(variant, each) for each in symbols])


def code_words(variant: Variant, code: Code) -> str:
    """A code as it is spoken. Digits that are shown too read from the left, as on the board."""
    words = formats.sequence([symbol_name(variant, each) for each in code])
    return formats.code(words) if variant.digits else words


def _named(pictures: re.Match[str]) -> str:
    return formats.listed([symbol_name(HARD, PEG_MARKS[mark]) for mark in pictures[0].split()])


def plain(text: str) -> str:
    """With names for its pegs and no unseen marks, for speech and for a terminal."""
    return _PICTURES.sub(_named, text).translate(_NOT_SAID)
