"""What a plaque lets the reasoner count."""

from collections.abc import Iterator
from itertools import pairwise

from game.rules.plaque import Claim, Plaque
from game.solver.reasoning.grid import Fact, Grid
from game.solver.reasoning.rules import Count, Rule

_Terms = tuple[Rule, int, int, int]


def _terms(grid: Grid, plaque: Plaque) -> Iterator[_Terms]:
    slots, alphabet = range(grid.variant.length), grid.variant.alphabet
    number = plaque.number or 0

    def at(symbol: str, slot: int) -> int:
        return grid.cell(Fact(symbol, slot))

    def copies(symbol: str, count: int) -> int:
        return grid.cell(Fact(symbol, count=count)) & grid.counts if count else 0

    match plaque.claim:
        case Claim.DISTINCT:
            yield Rule.PLAQUE_SAYS, 0, sum(copies(symbol, 2) for symbol in alphabet), 0
        case Claim.COUNT:
            has, lacks = copies(plaque.symbols, number), copies(plaque.symbols, number + 1)
            yield Rule.PLAQUE_SAYS, has, lacks, min(1, number)
        case Claim.SLOT:
            yield Rule.PLAQUE_SAYS, at(plaque.symbols, number - 1), 0, 1
        case Claim.ENDS:
            for symbol in alphabet:
                first, last = at(symbol, slots[0]), at(symbol, slots[-1])
                yield Rule.PLAQUE_SLOTS, first, last, 0
                yield Rule.PLAQUE_SLOTS, last, first, 0
                yield Rule.PLAQUE_TWICE, copies(symbol, 2), first, 0
        case Claim.APART:
            for symbol in alphabet:
                for slot, beside in pairwise(slots):
                    yield Rule.PLAQUE_SLOTS, 0, at(symbol, slot) | at(symbol, beside), -1
        case Claim.LEFT if len(set(plaque.symbols)) == 1:
            yield Rule.PLAQUE_SAYS, copies(plaque.symbols[0], 2), 0, 1
        case Claim.LEFT:
            left, right = plaque.symbols[0], plaque.symbols[1]
            yield Rule.PLAQUE_SAYS, copies(left, 1) | copies(right, 1), 0, 2
            # A lone symbol cannot be at the end where the other would have to be beyond it.
            yield Rule.PLAQUE_TWICE, copies(left, 2), at(left, slots[-1]), 0
            yield Rule.PLAQUE_TWICE, copies(right, 2), at(right, slots[0]), 0
            # Whichever slot is picked, the one is before it or the other is after it.
            for cut in slots:
                before = sum(at(left, slot) for slot in slots[:cut])
                after = sum(at(right, slot) for slot in slots[cut + 1 :])
                yield Rule.PLAQUE_ORDER, before | after, 0, 1


def plaque_counts(grid: Grid, plaque: Plaque) -> list[Count]:
    return [
        Count(rule, (), plus, minus, least, plaque=plaque)
        for rule, plus, minus, least in _terms(grid, plaque)
    ]
