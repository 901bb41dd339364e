"""Hints, from the gentlest to the plainest, and what they have to do with a player's notes."""

from dataclasses import dataclass

from game.play.marks import marks
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.variant import Variant
from game.solver.advice import Advice, advise
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.reasoner import next_steps, wrong_mark
from game.solver.reasoning.steps import Step
from game.solver.search import Search


@dataclass(frozen=True)
class WrongMark:
    mark: Fact


@dataclass(frozen=True)
class WhereToLook:
    step: Step


Hint = WrongMark | WhereToLook | Step | Advice | None
"""None is for when there is nothing more to tell."""


class Hints:
    """Those of one position. If it `advises`, a step is followed by a guess, else by another."""

    def __init__(self, variant: Variant, rows: tuple[Row, ...], *, advises: bool) -> None:
        self._variant, self.rows, self._advises = variant, rows, advises
        self._marks: tuple[Fact, ...] | None = None
        self._waiting: list[Hint] = []
        self._told: set[Fact] = set()

    def _reason(self, claimed: tuple[Fact, ...]) -> Search[list[Hint]]:
        if mark := wrong_mark(self._variant, self.rows, claimed):
            return [WrongMark(mark)]
        steps = yield from next_steps(self._variant, self.rows, {*claimed, *self._told})
        return [hint for step in steps for hint in (WhereToLook(step), step)]

    def next(self, draft: Draft) -> Search[Hint]:
        """Changing the notes starts again from the gentlest, with what they do not yet say."""
        claimed = marks(draft.notes)
        if claimed != self._marks or not (self._waiting or self._advises):
            self._waiting = yield from self._reason(claimed)
            self._marks = claimed
        if not self._waiting:
            self._marks = None
            return (yield from advise(self._variant, self.rows)) if self._advises else None
        hint = self._waiting.pop(0)
        if isinstance(hint, Step) and not self._advises:
            self._told |= set(hint.learned)
        return hint
