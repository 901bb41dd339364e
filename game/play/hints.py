"""Hints: what can be had for nothing, a slip in the notes, and then the way on."""

from dataclasses import dataclass

from game.play.marks import marks
from game.rules.draft import GAP, Draft
from game.rules.feedback import Row
from game.rules.variant import Variant
from game.solver.advice import Advice, advise
from game.solver.reasoning.grid import Fact, grid_of
from game.solver.reasoning.reasoner import next_steps, obvious, wrong_mark
from game.solver.reasoning.steps import Step
from game.solver.search import Search


@dataclass(frozen=True)
class WrongMark:
    mark: Fact


@dataclass(frozen=True)
class TidyUp:
    """The obvious steps, together. They follow from the rows alone, and are free."""

    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Unlock:
    """The step that gets a player further, after any that it rests on."""

    steps: tuple[Step, ...]

    @property
    def key(self) -> Step:
        return self.steps[-1]


Hint = WrongMark | TidyUp | Unlock | Advice | None
"""None is for when there is nothing more to tell."""


class Hints:
    """Those of one position. Asking changes nothing until the hint is taken.

    Where it `advises`, a step is followed by a guess. In a safe it is followed by another step.
    """

    def __init__(self, variant: Variant, rows: tuple[Row, ...], *, advises: bool) -> None:
        self._variant, self.rows, self._advises = variant, rows, advises
        self._told: set[Fact] = set()
        self._stepped_from: tuple[Fact, ...] | None = None

    def next(self, draft: Draft) -> Search[Hint]:
        variant, rows, claimed = self._variant, self.rows, marks(draft.notes)
        if not self._advises and (tidy := self._tidy_up(claimed)):
            return tidy
        if mark := wrong_mark(variant, rows, claimed):
            return WrongMark(mark)
        if not self._advises:
            return (yield from self._unlock(draft))
        if claimed != self._stepped_from and (
            steps := (yield from next_steps(variant, rows, claimed))
        ):
            return Unlock(steps)
        return (yield from advise(variant, rows))

    def take(self, hint: Hint, draft: Draft) -> None:
        """What a player was told is not told again, whether or not they note it."""
        if isinstance(hint, TidyUp | Unlock):
            self._told.update(fact for step in hint.steps for fact in step.learned)
        self._stepped_from = marks(draft.notes) if isinstance(hint, Unlock) else None

    def _tidy_up(self, claimed: tuple[Fact, ...]) -> TidyUp | None:
        grid = grid_of(self._variant)
        known = grid.knowing({*claimed, *self._told})
        steps = obvious(self._variant, self.rows)
        new = tuple(step for step in steps if not all(grid.shows(known, f) for f in step.facts))
        return TidyUp(new) if new else None

    def _unlock(self, draft: Draft) -> Search[Unlock | None]:
        placed = [Fact(symbol, slot) for slot, symbol in enumerate(draft.slots) if symbol != GAP]
        # Were there no hint to offer for a right answer, asking would check one for nothing.
        for known in ({*self._told, *marks(draft.notes), *placed}, self._told):
            if steps := (yield from next_steps(self._variant, self.rows, known)):
                return Unlock(steps)
        return None
