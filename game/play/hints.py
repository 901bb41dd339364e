"""Hints: what can be had for nothing, a slip in the notes, and then the way on.

Asking for one changes nothing until it is taken.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from game.play.marks import marks
from game.rules.draft import GAP, Draft
from game.rules.evidence import Evidence
from game.rules.feedback import Row
from game.rules.locks import last_try
from game.rules.safe import Safe
from game.rules.variant import PLAIN
from game.solver.advice import Advice, a_code_that_fits, advise
from game.solver.reasoning import tries
from game.solver.reasoning.grid import Fact, grid_of
from game.solver.reasoning.reasoner import (
    list_codes,
    mark_too_many,
    next_steps,
    obvious,
    wrong_mark,
)
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Step
from game.solver.search import Search


@dataclass(frozen=True)
class WrongMark:
    mark: Fact
    alone: bool = True
    """It is wrong by itself, and not only together with the other marks."""

    @property
    def name(self) -> str:
        return repr(self.mark)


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

    @property
    def name(self) -> str:
        """The same for the same conclusion, whenever it is reached."""
        key = self.key
        if key.facts and key.rule is not Rule.CODES_LEFT:
            return " ".join(f"{f.symbol},{f.slot},{f.count},{f.holds:d}" for f in key.facts)
        return " ".join((key.rule.value, *map(str, key.after.suspects)))


Hint = WrongMark | TidyUp | Unlock | Advice | None
"""None is for when there is nothing more to tell."""


def _slip(evidence: Evidence, claimed: tuple[Fact, ...]) -> WrongMark | None:
    if mark := wrong_mark(evidence, claimed):
        return WrongMark(mark)
    mark = mark_too_many(evidence, claimed)
    return WrongMark(mark, alone=False) if mark else None


class Hints:
    """Those of one position of a live game: a step, and then a guess."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self._stepped_from: tuple[Fact, ...] | None = None

    def next(self, draft: Draft) -> Search[Hint]:
        evidence, claimed = self.evidence, marks(draft.notes)
        if slip := _slip(evidence, claimed):
            return slip
        if claimed != self._stepped_from and (steps := (yield from next_steps(evidence, claimed))):
            return Unlock(steps)
        if evidence.variant.lock != PLAIN:
            return a_code_that_fits(evidence)
        return (yield from advise(evidence.variant, evidence.rows))

    def take(self, hint: Hint, draft: Draft) -> None:
        self._stepped_from = marks(draft.notes) if isinstance(hint, Unlock) else None


def _learned(steps: Iterable[Step]) -> set[Fact]:
    return {fact for step in steps for fact in step.learned}


class SafeHints:
    """A safe's. What a player was told is not told again, whether or not they note it.

    A hint that was paid for is free, so whether it comes up again must not depend on whether the
    player's own marks and answer are right.
    """

    def __init__(self, safe: Safe) -> None:
        self._safe, self._evidence = safe, safe.evidence
        self._grid = grid_of(safe.variant)
        self._told: list[Step] = []
        self._taken: set[str] = set()

    def next(
        self, draft: Draft, tried: Row | None = None, paid: Collection[str] = ()
    ) -> Search[Hint]:
        """`tried` is the row that a good last try has added. `paid` has the names of hints."""
        evidence, told = self._evidence, self._told
        claimed = tuple(sorted(marks(draft.notes), key=lambda m: WrongMark(m).name not in paid))
        if tried:
            return Unlock((tries.naming(evidence, tried),))
        if not self._safe.lists_codes and (tidy := self._tidy_up({*claimed, *_learned(told)})):
            return tidy
        if not (self._safe.last_try or self._taken.issuperset(paid)):
            # The safe was reopened. Go over what was paid for, from the rows alone.
            told = [*obvious(evidence), *told]
            while (again := (yield from self._after(told))) and again.name in paid:
                if not (again.key.facts and self._shows(claimed, again.key)):
                    return again
                told += again.steps
        if slip := _slip(evidence, claimed):
            return slip
        if self._safe.last_try:
            return (yield from self._last_try({*claimed, *_learned(told)}))
        # Were there no hint to offer for a right answer, asking would check one for nothing.
        return (yield from self._unlock(draft, told, paid)) or (yield from self._after(told))

    def take(self, hint: Hint) -> None:
        if isinstance(hint, TidyUp | Unlock):
            self._told += hint.steps
        if isinstance(hint, Unlock | WrongMark):
            self._taken.add(hint.name)

    def _shows(self, known: Iterable[Fact], step: Step) -> bool:
        state = self._grid.knowing(known)
        return all(self._grid.shows(state, fact) for fact in step.facts)

    def _tidy_up(self, known: set[Fact]) -> TidyUp | None:
        new = tuple(step for step in obvious(self._evidence) if not self._shows(known, step))
        return TidyUp(new) if new else None

    def _last_try(self, known: set[Fact]) -> Search[Unlock]:
        evidence = self._evidence
        if self._safe.lists_codes or any(step.rule is Rule.CODES_LEFT for step in self._told):
            return Unlock((tries.trying(evidence, last_try.good_try(evidence)),))
        return Unlock((yield from list_codes(evidence, known)))

    def _after(
        self, told: Sequence[Step], claimed: Iterable[Fact] = (), honest: Iterable[int] = ()
    ) -> Search[Unlock | None]:
        """The way on from these steps, and from those of the player's claims that are right."""
        rows = set(range(len(self._safe.rows)))
        cleared = {row for step in told for row in rows - set(step.after.suspects)}
        known = {*_learned(told), *claimed}
        steps = yield from next_steps(self._evidence, known, {*cleared, *honest})
        return Unlock(steps) if steps else None

    def _unlock(
        self, draft: Draft, told: Sequence[Step], paid: Collection[str]
    ) -> Search[Unlock | None]:
        """The way on from the player's own work, as far as a step that is not yet paid for."""
        placed = [Fact(symbol, slot) for slot, symbol in enumerate(draft.slots) if symbol != GAP]
        claimed, stamp = (*marks(draft.notes), *placed), draft.notes.suspect
        caught = stamp is not None and stamp == self._safe.liar
        honest = [row for row in range(len(self._safe.rows)) if caught and row != stamp]
        steps: tuple[Step, ...] = ()
        while further := (yield from self._after([*told, *steps], claimed, honest)):
            steps += further.steps
            if further.name not in paid:
                return Unlock(steps)
        return None
