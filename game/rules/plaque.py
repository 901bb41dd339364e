"""One true thing about a code, as a door's plaque or a safecracker's tool states it."""

from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import combinations, pairwise, permutations
from operator import or_

from game.rules.codebook import Codebook
from game.rules.variant import Code, Variant


class Claim(StrEnum):
    DISTINCT = "distinct"  # no symbol twice
    ENDS = "ends"  # the first and last are the same
    APART = "apart"  # no two neighbours are the same
    LEFT = "left"  # the first of `symbols` is somewhere left of the second
    COUNT = "count"  # there are exactly `number` of the symbol
    SLOT = "slot"  # the symbol is in slot `number`, counting from 1; only a tool says this


@dataclass(frozen=True)
class Plaque:
    """`twin` is set if it is about a door's second code."""

    claim: Claim
    symbols: str = ""
    number: int | None = None
    twin: bool = False

    def __str__(self) -> str:
        """As it is printed and stored: distinct, left:51, count:52."""
        number = "" if self.number is None else self.number
        return f"{self.claim}:{self.symbols}{number}".rstrip(":")

    def holds(self, code: Code) -> bool:
        match self.claim:
            case Claim.DISTINCT:
                return len(set(code)) == len(code)
            case Claim.ENDS:
                return code[0] == code[-1]
            case Claim.APART:
                return all(a != b for a, b in pairwise(code))
            case Claim.LEFT:
                return self.symbols in map("".join, combinations(code, 2))
            case Claim.COUNT:
                return code.count(self.symbols) == self.number
            case Claim.SLOT:
                return code[(self.number or 0) - 1] == self.symbols

    def fitting(self, book: Codebook) -> int:
        """The set of codes of which it holds."""
        at, number = book.at, self.number or 0

        def alike(*pairs: tuple[dict[str, int], dict[str, int]]) -> int:
            return reduce(or_, (a[s] & b[s] for a, b in pairs for s in book.variant.alphabet))

        match self.claim:
            case Claim.DISTINCT:
                codes = ~alike(*combinations(at, 2))
            case Claim.ENDS:
                codes = alike((at[0], at[-1]))
            case Claim.APART:
                codes = ~alike(*pairwise(at))
            case Claim.LEFT:
                first, second = tuple(self.symbols)
                codes = reduce(or_, (a[first] & b[second] for a, b in combinations(at, 2)))
            case Claim.COUNT:
                copies = [*book.copies(self.symbols), 0]
                codes = copies[number] & ~copies[number + 1]
            case Claim.SLOT:
                codes = at[number - 1][self.symbols]
        return codes & book.everything


def plaques(variant: Variant) -> list[Plaque]:
    """Every plaque that a door of this variant can bear."""
    alphabet = variant.alphabet
    return [
        *(Plaque(claim) for claim in (Claim.DISTINCT, Claim.ENDS, Claim.APART)),
        *(Plaque(Claim.LEFT, first + second) for first, second in permutations(alphabet, 2)),
        *(Plaque(Claim.COUNT, symbol, n) for symbol in alphabet for n in range(variant.length + 1)),
    ]


def read_plaque(variant: Variant, text: str) -> Plaque:
    """The reverse of `str`. It raises ValueError at anything but one of the variant's `plaques`."""
    for plaque in plaques(variant):
        if str(plaque) == text:
            return plaque
    raise ValueError(text)
