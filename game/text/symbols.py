"""Symbols and codes in words."""

from collections.abc import Iterable

from game.rules.variant import SYMBOLS, Code, Variant
from game.text import formats
from game.text.translation import trc
from game.text.translation.characters import UNSEEN

PEG_MARKS = {chr(0xE000 + int(symbol)): symbol for symbol in SYMBOLS}
"""Private-use characters, in whose place the typesetter draws a peg."""
_NOT_SAID = dict.fromkeys(map(ord, [*PEG_MARKS, *UNSEEN]))
_MARK_OF = {symbol: mark for mark, symbol in PEG_MARKS.items()}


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
    return ("" if variant.digits else _MARK_OF[symbol]) + symbol_name(variant, symbol)


def symbol_list(variant: Variant, symbols: Iterable[str]) -> str:
    return formats.listed([symbol(variant, each) for each in symbols])


def code_words(variant: Variant, code: Code) -> str:
    """A code as it is spoken. Digits that are shown too read from the left, as on the board."""
    words = formats.sequence([symbol_name(variant, each) for each in code])
    return formats.code(words) if variant.digits else words


def plain(text: str) -> str:
    """Without its pegs and unseen marks, for speech and for a terminal."""
    return text.translate(_NOT_SAID)
