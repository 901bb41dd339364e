"""The computer playing a real round, at a pace that people can follow. Nothing of it is stored."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.play.modes.mode import Mode
from game.play.profile import Service
from game.rules.feedback import Row
from game.rules.match import Level
from game.rules.round import Round
from game.rules.variant import Code
from game.solver.codes import counts
from game.solver.contest import next_guess
from game.solver.levels import choose
from game.solver.search import Search
from game.system.jobs import Worker

Thinker = Callable[[tuple[Row, ...]], Search[Code | None]]
_PLACING = 0.36
_BEFORE_CHECK = 0.7


@dataclass(frozen=True)
class Placed:
    slot: int
    symbol: str


class ComputerGame:
    """`think` is handed the rows alone. `dwell` is how long it rests on each clue."""

    def __init__(self, game: Round, think: Thinker, now: float, dwell: float) -> None:
        self.round, self._think, self._dwell = game, think, dwell
        self._worker, self._due = Worker(), now + _BEFORE_CHECK
        self._next_row()

    def _next_row(self) -> None:
        self._guess, self._hurried = "", False
        self.counts = counts(self.round.variant, self.round.rows)
        if not self.round.over:
            self._worker.start(self._think(self.round.rows), self._decide)

    def _decide(self, guess: Code | None) -> None:
        self._guess = guess or ""

    def hurry(self) -> None:
        """Play the rest of this row without waiting."""
        self._hurried = True

    def step(self, now: float) -> Placed | Row | None:
        """Make the move that is due, if one is: a symbol placed, or a row checked."""
        self._worker.work()
        if not self._guess or (now < self._due and not self._hurried):
            return None
        draft = self.round.draft
        if (slot := len(draft.symbols)) < len(self._guess):
            self.round = self.round.with_draft(draft.put(slot, self._guess[slot]))
            self._due = now + (_PLACING if slot + 1 < len(self._guess) else _BEFORE_CHECK)
            return Placed(slot, self._guess[slot])
        self.round, self._due = self.round.check(), now + self._dwell
        self._next_row()
        return self.round.rows[-1]


def contest(game: Round, now: float, dwell: float) -> ComputerGame:
    """Its best play, with nothing left to chance."""
    return ComputerGame(game, partial(next_guess, game.variant), now, dwell)


class ComputerGames(Service):
    def sample(self, mode: Mode) -> Round | None:
        return mode.sample(self._profile)

    def demonstrate(self, game: Round, now: float, dwell: float) -> ComputerGame:
        think = partial(choose, game.variant, level=Level.SHARP, rng=self._profile.rng)
        return ComputerGame(game, think, now, dwell)
