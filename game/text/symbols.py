"""Symbols and codes in words."""

import re
from collections.abc import Iterable, Sequence

from game.rules.symbol_set import SymbolSet
from game.rules.variant import SYMBOLS, Code, Variant
from game.text import formats
from game.text.translation import peg_forms, tr, trc, trn
from game.text.translation.characters import UNSEEN

_BEFORE_NAME = {symbol: chr(0xE000 + int(symbol)) for symbol in SYMBOLS}
_ALONE = {mark: symbol for mark, (symbol, _) in peg_forms.PICTURES.items()}
PEG_MARKS = _ALONE | {mark: symbol for symbol, mark in _BEFORE_NAME.items()}
"""Private-use characters, in whose place the typesetter draws a peg."""
_NOT_SAID = dict.fromkeys(map(ord, [*_BEFORE_NAME.values(), *UNSEEN]))
_PICTURES = re.compile("[{0}](?:[ \xa0][{0}])*".format("".join(_ALONE)))


def picture(symbol: str) -> str:
    """Its peg alone, which speech and a terminal name."""
    return peg_forms.mark(symbol)


class Wording:
    """How a set of symbols is spoken of. This is the pegs' way."""

    def name(self, symbol: str) -> str:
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

    def labelled(self, symbol: str) -> str:
        return _BEFORE_NAME[symbol] + self.name(symbol)

    def in_caption(self, symbol: str) -> str:
        return picture(symbol)

    def side_by_side(self, symbols: Sequence[str]) -> str:
        """A pair is never split over two lines."""
        return ("\xa0" if len(symbols) == 2 else " ").join(map(picture, symbols))

    def code(self, code: Code) -> str:
        return formats.sequence([self.name(each) for each in code])

    def key(self, symbol: str) -> str:
        return tr("{symbol}, key {key}", symbol=self.name(symbol), key=symbol)

    def shape(self, variant: Variant) -> str:
        return trn(
            "{count} symbol from {symbols}",
            "{count} symbols from {symbols}",
            variant.length,
            symbols=len(variant.alphabet),
        )

    def repeats_rule(self, variant: Variant) -> str:
        return tr("Symbols can repeat") if variant.repeats else tr("No symbol repeats")

    def pick(self, count: int) -> str:
        return trn("Pick {count} symbol, then Check.", "Pick {count} symbols, then Check.", count)


class _DigitWording(Wording):
    def name(self, symbol: str) -> str:
        return symbol

    labelled = key = name

    def in_caption(self, symbol: str) -> str:
        """A bare digit would read as a count."""
        # Translators: it fills places for pegs, but takes no form, so it must suit every sentence.
        return tr("digit {digit}", digit=symbol)

    def side_by_side(self, symbols: Sequence[str]) -> str:
        return formats.listed(symbols)

    def code(self, code: Code) -> str:
        """Digits that are shown too read from the left, as on the board."""
        return formats.code(super().code(code))

    def shape(self, variant: Variant) -> str:
        return tr("4 different digits from 0 to 9")

    def repeats_rule(self, variant: Variant) -> str:
        return tr("No digit repeats")

    def pick(self, count: int) -> str:
        return trn("Pick {count} digit, then Check.", "Pick {count} digits, then Check.", count)


_WORDINGS = {SymbolSet.PEGS: Wording(), SymbolSet.DIGITS: _DigitWording()}


def wording(variant: Variant) -> Wording:
    return _WORDINGS[variant.symbols]


def symbol_name(variant: Variant, symbol: str) -> str:
    """What a symbol is called: "star", or "7" where the code is made of digits."""
    return wording(variant).name(symbol)


def symbol(variant: Variant, symbol: str) -> str:
    """Its name, after its peg."""
    return wording(variant).labelled(symbol)


def symbol_list(variant: Variant, symbols: Iterable[str]) -> str:
    return formats.listed([symbol(variant, each) for each in symbols])


def code_words(variant: Variant, code: Code) -> str:
    """A code as it is spoken."""
    return wording(variant).code(code)


def _in_sentence(symbol: str, form: str) -> str:
    # Translators: said in place of a picture. Give one form, or four: "un rond / le rond /
    # de rond / du rond". {pegs} says the first, and {pegs:2} the second. Keep one order for all.
    names = (
        trc("peg in a sentence", "circle"),
        trc("peg in a sentence", "square"),
        trc("peg in a sentence", "triangle"),
        trc("peg in a sentence", "diamond"),
        trc("peg in a sentence", "star"),
        trc("peg in a sentence", "hexagon"),
        trc("peg in a sentence", "cross"),
        trc("peg in a sentence", "heart"),
    )
    return peg_forms.pick(names[SYMBOLS.index(symbol)], form)


def _named(pictures: re.Match[str]) -> str:
    return formats.listed([_in_sentence(*peg_forms.PICTURES[mark]) for mark in pictures[0].split()])


def plain(text: str) -> str:
    """With names for its pegs and no unseen marks, for speech and for a terminal."""
    return _PICTURES.sub(_named, text).translate(_NOT_SAID)
