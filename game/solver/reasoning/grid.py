"""What is known of a code, as a grid of statements that are each true, false or still open.

There is a cell for "symbol s is in slot p" and one for "the code has k or more of s". A set of
cells is an integer, so that a rule of reasoning costs a few operations on bits.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from game.rules.bits import indices
from game.rules.draft import GAP
from game.rules.variant import Code, Variant

State = tuple[int, int]
"""The cells that are surely true, and those that may be."""


@dataclass(frozen=True)
class Fact:
    """The code has `symbol` in `slot`; or, with no slot, has it `count` times or more.

    With `holds` false it says the opposite, so `Fact("3", holds=False)` is "there is no 3".
    """

    symbol: str
    slot: int | None = None
    count: int = 1
    holds: bool = True


class Grid:
    """Numbers a variant's cells: a line of symbols for each slot, then one for each count."""

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.width = width = len(variant.alphabet)
        length = variant.length
        line, self._first_count = (1 << width) - 1, length * width
        self.size = 2 * length * width
        self.slots = [line << slot * width for slot in range(length)]
        self.places = sum(self.slots)
        self.counts = (self.places if variant.repeats else line) << self._first_count
        self.markable = self.places | line << self._first_count
        """The cells for slots, and for whether a symbol is in the code at all."""
        column = self.places // line
        self.columns = {
            symbol: (column << index, column << index + self._first_count)
            for index, symbol in enumerate(variant.alphabet)
        }
        """Each symbol's cells for slots, and its cells for counts."""
        self._ladders = [
            (
                places | counts,
                places,
                counts,
                [counts & (1 << (length + k) * width) - 1 for k in range(length + 1)],
            )
            for places, counts in self.columns.values()
        ]
        self.start: State = (0, self.places | self.counts)

    def cell(self, fact: Fact) -> int:
        line = self.variant.length + fact.count - 1 if fact.slot is None else fact.slot
        return 1 << line * self.width + self.variant.alphabet.index(fact.symbol)

    def facts(self, cells: int, *, holds: bool = True) -> tuple[Fact, ...]:
        """Those of slots from left to right, then those of counts symbol by symbol."""
        alphabet, width = self.variant.alphabet, self.width
        places = (divmod(index, width) for index in indices(cells & self.places))
        counts = sorted(
            (i % width, i // width) for i in indices((cells & self.counts) >> self._first_count)
        )
        return (
            *(Fact(alphabet[index], slot, holds=holds) for slot, index in places),
            *(Fact(alphabet[index], count=k + 1, holds=holds) for index, k in counts),
        )

    def pegs(self, code: Code) -> list[tuple[int, int]]:
        """For each peg, the cell that earns it a solid pin and the cell that earns it any pin."""
        return [
            (self.cell(Fact(peg, slot)), self.cell(Fact(peg, count=code[: slot + 1].count(peg))))
            for slot, peg in enumerate(code)
        ]

    def cells(self, code: Code) -> tuple[int, int]:
        """The cells that earn a guess its solid pins, and those that earn it any pins."""
        places, counts = zip(*self.pegs(code), strict=True)
        return sum(places), sum(counts)

    def knowing(self, facts: Iterable[Fact]) -> State:
        cells = {True: 0, False: 0}
        for fact in facts:
            cells[fact.holds] |= self.cell(fact) & self.start[1]
        return self.learn(self.start, cells[True], cells[False])

    def unknown(self, state: State) -> int:
        return state[1] & ~state[0] & self.start[1]

    def assume(self, state: State, cell: int, holds: bool) -> State:
        return self.learn(state, cell if holds else 0, 0 if holds else cell)

    def shows(self, state: State, fact: Fact) -> bool:
        return bool(self.cell(fact) & (state[0] if fact.holds else ~state[1]))

    def solved(self, state: State) -> bool:
        return (state[0] & self.places).bit_count() == self.variant.length

    def learn(self, state: State, true: int, false: int) -> State:
        """Settle some open cells, and with them whatever is too plain to be called a step."""
        sure, maybe = state[0] | true, state[1] & ~false
        true, false = true & self.counts, false & self.counts
        while true or false:
            true, false = true >> self.width & self.counts, false << self.width & self.counts
            sure, maybe = sure | true, maybe & ~false
        once = not self.variant.repeats
        # Most of the reasoner's time is spent here, so only what has changed is looked at.
        changed = sure ^ state[0] | maybe ^ state[1]
        while changed:
            was_sure, was_maybe = sure, maybe
            for cells, places, counts, ladder in self._ladders:
                if changed & cells:
                    placed = sure & places
                    if placed:
                        sure |= ladder[placed.bit_count()] & maybe
                    if not maybe & counts or (once and placed):
                        maybe &= ~places | sure
                    maybe &= ~counts | ladder[(maybe & places).bit_count()] | sure
            changed |= maybe ^ was_maybe
            for slot in self.slots:
                if not changed & slot:
                    continue
                if sure & slot:
                    maybe &= ~slot | sure
                elif (maybe & slot).bit_count() == 1:
                    sure |= maybe & slot
            changed = sure ^ was_sure | maybe ^ was_maybe
        return sure, maybe


@lru_cache(maxsize=16)
def grid_of(variant: Variant) -> Grid:
    return Grid(variant)


@dataclass(frozen=True)
class Knowledge:
    """All that has been worked out at some point, in the form that a notes grid shows."""

    variant: Variant
    state: State
    suspects: tuple[int, ...] = ()
    """The rows that may be lying."""

    def options(self, slot: int) -> str:
        """The symbols that a slot can still hold."""
        grid = grid_of(self.variant)
        return "".join(fact.symbol for fact in grid.facts(self.state[1] & grid.slots[slot]))

    def bounds(self, symbol: str) -> tuple[int, int]:
        """The least and the most times that the symbol can be in the code."""
        _, counts = grid_of(self.variant).columns[symbol]
        return (self.state[0] & counts).bit_count(), (self.state[1] & counts).bit_count()

    @property
    def slots(self) -> str:
        """The symbols whose slots are known, with gaps between."""
        options = map(self.options, range(self.variant.length))
        return "".join(symbols if len(symbols) == 1 else GAP for symbols in options)

    @property
    def code(self) -> Code | None:
        """The code, once every slot is known."""
        return None if GAP in self.slots else self.slots

    @property
    def allowed(self) -> int:
        """How many codes it leaves open, whether or not they fit the rows."""
        bounds = [(symbol, *self.bounds(symbol)) for symbol in self.variant.alphabet]
        return sum(
            all(least <= code.count(symbol) <= most for symbol, least, most in bounds)
            for code in product(*map(self.options, range(self.variant.length)))
        )

    def since(self, earlier: "Knowledge") -> tuple[Fact, ...]:
        """What is known here and was not known earlier."""
        grid = grid_of(self.variant)
        (sure, maybe), (was_sure, was_maybe) = self.state, earlier.state
        return grid.facts(sure & ~was_sure) + grid.facts(was_maybe & ~maybe, holds=False)
