"""Questions with a few possible answers, such as "Two of these are in place. Which two?"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import combinations

from game.rules.bits import indices
from game.rules.feedback import Row
from game.solver.reasoning.grid import Grid, State

MOST_CASES = 4
"""As many as stand side by side."""


class Ask(Enum):
    IN_PLACE = auto()
    """Which of a row's pegs are in place?"""
    IN_CODE = auto()
    """Which of a row's pegs are in the code?"""
    SLOT = auto()
    """What is in this slot?"""
    SYMBOL = auto()
    """Where is this symbol, which the code is known to have?"""


@dataclass(frozen=True)
class Choice:
    """Just `size` of the cells are true. For a symbol's places: at least one, once `given` is."""

    ask: Ask
    rows: tuple[int, ...]
    cells: int
    size: int = 1
    given: int = 0

    def answers(self, grid: Grid, state: State) -> list[int]:
        """Each is a set of the cells that could be the true ones."""
        sure = state[0] & self.cells
        wanted = self.size - sure.bit_count()
        if wanted < 1 or self.given & ~state[0]:
            return []
        unknown = [1 << index for index in indices(state[1] & self.cells & ~sure)]
        answers = (sure | sum(some) for some in combinations(unknown, wanted))
        # A symbol's second copy counts only after its first.
        return [a for a in answers if not (a & grid.counts) >> grid.width & grid.counts & ~a]

    def assume(self, grid: Grid, state: State, answer: int) -> State:
        return grid.learn(state, answer, 0 if self.given else self.cells & ~answer)


def choices_of(grid: Grid, rows: Sequence[Row]) -> Iterator[Choice]:
    for index, row in enumerate(rows):
        places, counts = grid.cells(row.guess)
        if solids := row.clue.known_exact:
            yield Choice(Ask.IN_PLACE, (index,), places, solids)
        if pins := row.clue.known_total:
            yield Choice(Ask.IN_CODE, (index,), counts, pins)
    for slot in grid.slots:
        yield Choice(Ask.SLOT, (), slot)
    for places, counts in grid.columns.values():
        yield Choice(Ask.SYMBOL, (), places, given=counts & -counts)
