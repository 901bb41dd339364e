"""Hints, from the gentlest to the plainest, and what they have to do with a player's notes."""

from dataclasses import dataclass, replace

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


def marks(draft: Draft) -> tuple[Fact, ...]:
    """What the notes claim."""
    return (
        *(Fact(symbol, holds=False) for symbol in draft.crossed),
        *(Fact(symbol) for symbol in draft.ringed),
        *(Fact(symbol, slot, holds=False) for slot, symbol in sorted(draft.barred)),
        *(Fact(symbol, slot) for slot, symbol in sorted(draft.sure)),
    )


def _with_marks(draft: Draft, facts: set[Fact]) -> Draft:
    def symbols(*, holds: bool) -> str:
        return "".join(sorted(f.symbol for f in facts if f.slot is None and f.holds is holds))

    def cells(*, holds: bool) -> frozenset[tuple[int, str]]:
        return frozenset(
            (f.slot, f.symbol) for f in facts if f.slot is not None and f.holds is holds
        )

    return replace(
        draft,
        crossed=symbols(holds=False),
        ringed=symbols(holds=True),
        barred=cells(holds=False),
        sure=cells(holds=True),
    )


def _markable(step: Step) -> set[Fact]:
    return {fact for fact in step.learned if fact.count == 1}


def noted(draft: Draft, step: Step) -> Draft:
    """The notes with a step's conclusions, less the bars that other marks make needless."""
    written = _with_marks(draft, {*marks(draft), *_markable(step)})
    settled = {slot for slot, _ in written.sure}
    needed = {
        cell for cell in written.barred if cell[0] not in settled and cell[1] not in written.crossed
    }
    return replace(written, barred=draft.barred | needed)


def unmarked(draft: Draft, mark: Fact) -> Draft:
    return _with_marks(draft, set(marks(draft)) - {mark})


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
        claimed = marks(draft)
        if claimed != self._marks or not (self._waiting or self._advises):
            self._waiting = yield from self._reason(claimed)
            self._marks = claimed
        if not self._waiting:
            self._marks = None
            return (yield from advise(self._variant, self.rows)) if self._advises else None
        hint = self._waiting.pop(0)
        if isinstance(hint, Step) and not self._advises:
            self._told |= _markable(hint)
        return hint
