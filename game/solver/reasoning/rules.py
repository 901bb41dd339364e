"""The named rules. Each counts cells of the grid, and concludes when the count is tight.

A row says three things: how many of its pegs are in place, how many are in the code, and so how
many of the code's pegs it misses. A count is *found* when the cells known to be true reach it, so
that the rest are false; it is *forced* when only just enough cells are left, so that all are true.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import combinations

from game.rules.feedback import Row
from game.rules.plaque import Plaque
from game.solver.reasoning.grid import Grid, State


class Rule(Enum):
    """From the easiest to the hardest, which is the order in which they are tried."""

    PLAQUE_SAYS = "plaque"
    NO_PINS = "no-pins"
    NO_SOLIDS = "no-solids"
    SOLIDS_FORCED = "solids-forced"
    ALL_PINS = "all-pins"
    ONLY_PLACE = "only-place"
    PLAQUE_SLOTS = "plaque-slots"
    SOLIDS_FOUND = "solids-found"
    PINS_FORCED = "pins-forced"
    PINS_FOUND = "pins-found"
    ALL_PLACED = "all-placed"
    CODE_FULL = "code-full"
    CODE_FORCED = "code-forced"
    PLAQUE_TWICE = "plaque-twice"
    PLAQUE_ORDER = "plaque-order"
    EMPTY_SLOT = "empty-slot"
    MISSING_FOUND = "missing-found"
    MISSING_FORCED = "missing-forced"
    ONE_CHANGE = "one-change"
    SOLIDS_COMPARED = "solids-compared"
    PINS_COMPARED = "pins-compared"
    ADDED_FOUND = "added-found"
    ADDED_FORCED = "added-forced"
    SUPPOSE = "suppose"
    CASES = "cases"
    LIAR = "liar"
    CODES_LEFT = "codes-left"
    TOO_ALIKE = "too-alike"
    TELL_APART = "tell-apart"
    NAME_IT = "name-it"


ON_SOLIDS = frozenset(
    {Rule.NO_SOLIDS, Rule.SOLIDS_FORCED, Rule.SOLIDS_FOUND, Rule.ONE_CHANGE, Rule.SOLIDS_COMPARED}
)
"""The rules that read solid pins alone."""

OBVIOUS = frozenset({Rule.PLAQUE_SAYS, Rule.NO_PINS, Rule.NO_SOLIDS, Rule.ALL_PINS})
"""The rules that read a row or a plaque with nothing else known."""

_TAUGHT = (
    (Rule.NO_PINS, Rule.SOLIDS_FORCED, Rule.PLAQUE_SAYS),
    (Rule.NO_SOLIDS, Rule.ALL_PINS, Rule.ONLY_PLACE, Rule.PLAQUE_SLOTS),
    (Rule.SOLIDS_FOUND, Rule.PLAQUE_TWICE, Rule.PLAQUE_ORDER),
    (Rule.PINS_FORCED, Rule.PINS_FOUND, Rule.ALL_PLACED, Rule.CODE_FULL, Rule.CODE_FORCED),
    (Rule.MISSING_FOUND, Rule.MISSING_FORCED),
    (
        Rule.ONE_CHANGE,
        Rule.SOLIDS_COMPARED,
        Rule.PINS_COMPARED,
        Rule.ADDED_FOUND,
        Rule.ADDED_FORCED,
    ),
    (Rule.SUPPOSE, Rule.CASES, Rule.EMPTY_SLOT),
)
LEVEL = {rule: level for level, rules in enumerate(_TAUGHT) for rule in rules}
"""How hard each rule is, in the order in which the campaign's chapters teach them."""

_ORDER = {rule: place for place, rule in enumerate(Rule)}
# These also conclude with some slack, from a repeated symbol: one pin for 1112 allows one 1.
_ON_REPEATS = frozenset({Rule.PINS_FORCED, Rule.PINS_FOUND, Rule.CODE_FORCED, Rule.MISSING_FORCED})


@dataclass(frozen=True, slots=True)
class Count:
    """The true cells of `plus`, less the true cells of `minus`, come to `least` or more."""

    rule: Rule
    rows: tuple[int, ...]
    plus: int
    minus: int
    least: int
    stride: int = 0
    """The distance between a symbol's cells, if the rule may conclude with some slack."""
    plaque: Plaque | None = None

    def slack(self, state: State) -> int:
        """How much there is to spare at best. Below 0, the state cannot be."""
        sure, maybe = state
        return (maybe & self.plus).bit_count() - (sure & self.minus).bit_count() - self.least

    def concludes(self, state: State, slack: int) -> tuple[int, int]:
        """The open cells that must be true, and those that must be false."""
        if slack < 0 or (slack and not self.stride):
            return 0, 0
        unknown = state[1] & ~state[0]
        plus, minus, reach = self.plus & unknown, self.minus & unknown, slack * self.stride
        return plus & plus >> reach, minus & minus << reach


_Terms = tuple[Rule, tuple[int, ...], int, int, int]


def _of_the_code(grid: Grid) -> Iterator[_Terms]:
    for places, counts in grid.columns.values():
        yield Rule.ONLY_PLACE, (), places, counts, 0
        yield Rule.ALL_PLACED, (), counts, places, 0
    yield Rule.CODE_FULL, (), 0, grid.counts, -grid.variant.length
    yield Rule.CODE_FORCED, (), grid.counts, 0, grid.variant.length
    for slot in grid.slots:
        yield Rule.EMPTY_SLOT, (), slot, 0, 1


def _of_one_row(grid: Grid, index: int, row: Row, cells: tuple[int, int]) -> Iterator[_Terms]:
    (places, counts), cited = cells, (index,)
    solids, pins = row.clue.known_exact, row.clue.known_total
    if pins == 0:
        yield Rule.NO_PINS, cited, 0, counts, 0
        return
    if solids is not None:
        yield Rule.SOLIDS_FOUND if solids else Rule.NO_SOLIDS, cited, 0, places, -solids
    if solids:
        yield Rule.SOLIDS_FORCED, cited, places, 0, solids
    if pins is None:
        return
    others, missing = grid.counts & ~counts, grid.variant.length - pins
    if not missing:
        yield Rule.ALL_PINS, cited, counts, others, pins
        return
    yield Rule.PINS_FOUND, cited, 0, counts, -pins
    yield Rule.PINS_FORCED, cited, counts, 0, pins
    yield Rule.MISSING_FOUND, cited, 0, others, -missing
    yield Rule.MISSING_FORCED, cited, others, 0, missing


def _compared(rule: Rule, a: int, b: int, of_a: int, of_b: int, lead: int) -> Iterator[_Terms]:
    """What two rows share counts the same in both, so the rest must explain row a's lead."""
    if of_a & of_b and of_a != of_b:
        yield rule, (a, b), of_a & ~of_b, of_b & ~of_a, lead
        yield rule, (b, a), of_b & ~of_a, of_a & ~of_b, -lead


def _of_two_rows(
    grid: Grid, rows: Sequence[Row], cells: Sequence[tuple[int, int]], a: int, b: int
) -> Iterator[_Terms]:
    (places_a, counts_a), (places_b, counts_b) = cells[a], cells[b]
    pins_a, pins_b = rows[a].clue.known_total, rows[b].clue.known_total
    solids_a, solids_b = rows[a].clue.known_exact, rows[b].clue.known_exact
    if 0 in (pins_a, pins_b):
        return
    if solids_a is not None and solids_b is not None:
        lead = solids_a - solids_b
        if not lead and (places_a ^ places_b).bit_count() == 2:
            yield Rule.ONE_CHANGE, (a, b), 0, places_a ^ places_b, 0
        yield from _compared(Rule.SOLIDS_COMPARED, a, b, places_a, places_b, lead)
    if pins_a is None or pins_b is None:
        return
    yield from _compared(Rule.PINS_COMPARED, a, b, counts_a, counts_b, pins_a - pins_b)
    if not counts_a & counts_b:
        others = grid.counts & ~(counts_a | counts_b)
        missing = grid.variant.length - pins_a - pins_b
        yield Rule.ADDED_FOUND, (a, b), 0, others, -missing
        yield Rule.ADDED_FORCED, (a, b), others, 0, missing


def counts_of(grid: Grid, rows: Sequence[Row], stated: Sequence[Count]) -> list[Count]:
    """Every way in which a rule can be applied to these rows, and those `stated`, easiest first."""
    cells = [grid.cells(row.guess) for row in rows]
    terms = [*_of_the_code(grid)]
    for index, row in enumerate(rows):
        terms += _of_one_row(grid, index, row, cells[index])
    for a, b in combinations(range(len(rows)), 2):
        terms += _of_two_rows(grid, rows, cells, a, b)
    counts = [Count(*term, grid.width if term[0] in _ON_REPEATS else 0) for term in terms]
    return sorted([*counts, *stated], key=lambda count: _ORDER[count.rule])
