"""Hints: what can be had for nothing, a slip in the notes, and then the way on.

Asking for one changes nothing until it is taken.
"""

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


class SafeHints:
    """A safe's. What a player was told is not told again, whether or not they note it."""

    def __init__(self, safe: Safe) -> None:
        self._safe, self._evidence = safe, safe.evidence
        self._told: list[Step] = []

    def next(self, draft: Draft, tried: Row | None = None) -> Search[Hint]:
        """`tried` is the row that a good last try has added."""
        evidence, claimed = self._evidence, marks(draft.notes)
        told = {fact for step in self._told for fact in step.learned}
        if tried:
            return Unlock((tries.naming(evidence, tried),))
        if not self._safe.lists_codes and (tidy := self._tidy_up({*claimed, *told})):
            return tidy
        if slip := _slip(evidence, claimed):
            return slip
        if self._safe.last_try:
            return (yield from self._last_try({*claimed, *told}))
        return (yield from self._unlock(draft, told))

    def take(self, hint: Hint) -> None:
        if isinstance(hint, TidyUp | Unlock):
            self._told += hint.steps

    def _tidy_up(self, known: set[Fact]) -> TidyUp | None:
        grid = grid_of(self._safe.variant)
        state, steps = grid.knowing(known), obvious(self._evidence)
        new = tuple(step for step in steps if not all(grid.shows(state, f) for f in step.facts))
        return TidyUp(new) if new else None

    def _last_try(self, known: set[Fact]) -> Search[Unlock]:
        evidence = self._evidence
        if self._safe.lists_codes or any(step.rule is Rule.CODES_LEFT for step in self._told):
            return Unlock((tries.trying(evidence, last_try.good_try(evidence)),))
        return Unlock((yield from list_codes(evidence, known)))

    def _unlock(self, draft: Draft, told: set[Fact]) -> Search[Unlock | None]:
        rows = set(range(len(self._safe.rows)))
        cleared = {row for step in self._told for row in rows - set(step.after.suspects)}
        placed = [Fact(symbol, slot) for slot, symbol in enumerate(draft.slots) if symbol != GAP]
        stamp = draft.notes.suspect
        unstamped = rows - {stamp} if stamp is not None and stamp == self._safe.liar else cleared
        shown = ({*told, *marks(draft.notes), *placed}, unstamped)
        # Were there no hint to offer for a right answer, asking would check one for nothing.
        for known, honest in (shown, (told, cleared)):
            if steps := (yield from next_steps(self._evidence, known, honest)):
                return Unlock(steps)
        return None
