"""What a code looks like in each game, and how many guesses it allows."""

import math
import random
from dataclasses import dataclass

from game.rules.refusal import Reason, RefusalError
from game.rules.symbol_set import SymbolSet

Code = str
"""One character a slot: symbols are 1 to 8 and digits 0 to 9."""

SYMBOLS = "12345678"
PLAIN = "plain"
"""The name of the lock that has no trick."""

CUSTOM_LENGTHS = range(3, 7)
CUSTOM_SYMBOLS = range(2, 9)
CUSTOM_GUESSES = range(4, 16)


@dataclass(frozen=True)
class Variant:
    """A set of rules. One with a multiplier of 0 has no score. `lock` names one of `LOCKS`.

    A `gentle` one shows no clock, and offers help to a player who is stuck.
    """

    name: str
    length: int
    alphabet: str
    repeats: bool
    limit: int
    time_cap: int = 0
    multiplier: int = 0
    symbols: SymbolSet = SymbolSet.PEGS
    lock: str = PLAIN
    gentle: bool = False
    shapes: bool = False
    """Its clues are squares, diamonds and circles, and not pins."""

    @property
    def size(self) -> int:
        """How many codes there are."""
        symbols = len(self.alphabet)
        return int(symbols**self.length) if self.repeats else math.perm(symbols, self.length)

    def draw(self, rng: random.Random) -> Code:
        """Pick a code uniformly."""
        if self.repeats:
            return "".join(rng.choice(self.alphabet) for _ in range(self.length))
        return "".join(rng.sample(self.alphabet, self.length))

    def require_symbol(self, symbol: str) -> None:
        if symbol not in self.alphabet:
            first, last = int(self.alphabet[0]), int(self.alphabet[-1])
            raise RefusalError(self.symbols.unknown, first=first, last=last)

    def require_distinct(self, symbols: str) -> None:
        # The refusal names no symbol, since it is also shown while a secret is typed.
        if not self.repeats and len(set(symbols)) != len(symbols):
            raise RefusalError(self.symbols.repeated)

    def require_code(self, code: Code) -> None:
        """Refuse anything that is not one of this variant's codes."""
        for symbol in code:
            self.require_symbol(symbol)
        if len(code) != self.length:
            raise RefusalError(self.symbols.miscounted, length=self.length, given=len(code))
        self.require_distinct(code)

    def parse(self, text: str) -> Code:
        """Read a code as people type it: 1122, aabb, AABB, "1 1 2 2" or 1-1-2-2."""
        code = "".join(c for c in text.lower() if not c.isspace() and c not in ",-")
        code = code.translate(self.symbols.typed)
        self.require_code(code)
        return code


EASY = Variant("easy", 3, SYMBOLS[:4], repeats=True, limit=8, gentle=True)
CLASSIC = Variant("classic", 4, SYMBOLS[:6], repeats=True, limit=10, time_cap=300, multiplier=1)
HARD = Variant("hard", 5, SYMBOLS, repeats=True, limit=12, time_cap=600, multiplier=2)
DIGITS = Variant(
    "digits", 4, "0123456789", repeats=False, limit=8, symbols=SymbolSet.DIGITS, shapes=True
)
VARIANTS = {variant.name: variant for variant in (CLASSIC, HARD, DIGITS)}
"""Those that the text commands take."""


def custom(length: int, symbols: int, *, repeats: bool, limit: int, lock: str = PLAIN) -> Variant:
    """A player's own variant. It is scored like Classic and never ranked."""
    if length not in CUSTOM_LENGTHS:
        raise RefusalError(Reason.SLOTS_OUT_OF_RANGE)
    if symbols not in CUSTOM_SYMBOLS:
        raise RefusalError(Reason.SYMBOLS_OUT_OF_RANGE)
    if limit not in CUSTOM_GUESSES:
        raise RefusalError(Reason.GUESSES_OUT_OF_RANGE)
    if not repeats and symbols < length:
        raise RefusalError(Reason.FEWER_SYMBOLS_THAN_SLOTS)
    alphabet = SYMBOLS[:symbols]
    return Variant("custom", length, alphabet, repeats, limit, CLASSIC.time_cap, 1, lock=lock)
