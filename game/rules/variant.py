"""What a code looks like in each game, and how many guesses it allows."""

import math
import random
from dataclasses import dataclass

from game.rules.refusal import RefusalError

Code = str
"""One character a slot: symbols are 1 to 8 and digits 0 to 9."""

SYMBOLS = "12345678"
SYMBOL_NAMES = ("circle", "square", "triangle", "diamond", "star", "hexagon", "cross", "heart")

CUSTOM_LENGTHS = range(3, 7)
CUSTOM_SYMBOLS = range(2, 9)
CUSTOM_GUESSES = range(4, 16)


@dataclass(frozen=True)
class Variant:
    """A set of rules. One with a multiplier of 0 has no score."""

    name: str
    length: int
    alphabet: str
    repeats: bool
    limit: int
    time_cap: int = 0
    multiplier: int = 0
    digits: bool = False

    @property
    def size(self) -> int:
        """How many codes there are."""
        symbols = len(self.alphabet)
        return int(symbols**self.length) if self.repeats else math.perm(symbols, self.length)

    def symbol_name(self, symbol: str) -> str:
        """What a symbol is called in a sentence: "star", or "7" in Circle Diamond Square."""
        return symbol if self.digits else SYMBOL_NAMES[SYMBOLS.index(symbol)]

    def draw(self, rng: random.Random) -> Code:
        """Pick a code uniformly."""
        if self.repeats:
            return "".join(rng.choice(self.alphabet) for _ in range(self.length))
        return "".join(rng.sample(self.alphabet, self.length))

    def require_symbol(self, symbol: str) -> None:
        if symbol not in self.alphabet:
            noun = "digits" if self.digits else "symbols"
            raise RefusalError(
                f"This game uses {noun} {self.alphabet[0]} to {self.alphabet[-1]} only."
            )

    def require_distinct(self, symbols: str) -> None:
        # The message names no symbol, since it is also shown while a secret is typed.
        if not self.repeats and len(set(symbols)) != len(symbols):
            noun = "digit" if self.digits else "symbol"
            raise RefusalError(f"Each {noun} can be used only once.")

    def require_code(self, code: Code) -> None:
        """Refuse anything that is not one of this variant's codes."""
        for symbol in code:
            self.require_symbol(symbol)
        if len(code) != self.length:
            noun = "digits" if self.digits else "symbols"
            raise RefusalError(f"A code has {self.length} {noun}, not {len(code)}.")
        self.require_distinct(code)

    def parse(self, text: str) -> Code:
        """Read a code as people type it: 1122, aabb, AABB, "1 1 2 2" or 1-1-2-2."""
        code = "".join(c for c in text.lower() if not c.isspace() and c not in ",-")
        if not self.digits:
            code = code.translate(str.maketrans("abcdefgh", SYMBOLS))
        self.require_code(code)
        return code


CLASSIC = Variant("classic", 4, SYMBOLS[:6], repeats=True, limit=10, time_cap=300, multiplier=1)
HARD = Variant("hard", 5, SYMBOLS, repeats=True, limit=12, time_cap=600, multiplier=2)
DIGITS = Variant("digits", 4, "0123456789", repeats=False, limit=8, digits=True)
VARIANTS = {variant.name: variant for variant in (CLASSIC, HARD, DIGITS)}


def custom(length: int, symbols: int, *, repeats: bool, limit: int) -> Variant:
    """A player's own variant. It is scored like Classic and never ranked."""
    if length not in CUSTOM_LENGTHS:
        raise RefusalError("A code has 3 to 6 slots.")
    if symbols not in CUSTOM_SYMBOLS:
        raise RefusalError("A game has 2 to 8 symbols.")
    if limit not in CUSTOM_GUESSES:
        raise RefusalError("A game has 4 to 15 guesses.")
    if not repeats and symbols < length:
        raise RefusalError("Without repeats there must be at least as many symbols as slots.")
    return Variant("custom", length, SYMBOLS[:symbols], repeats, limit, CLASSIC.time_cap, 1)
