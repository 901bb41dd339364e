"""A one-player game: one secret and the guesses made at it."""

from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from functools import lru_cache
from typing import Self

from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.locks import LOCKS
from game.rules.locks.lock import Mechanism
from game.rules.refusal import Reason, RefusalError
from game.rules.score import Score, score
from game.rules.variant import PLAIN, Code, Variant

STEPS_PER_SECOND = 100


class Kind(StrEnum):
    """Where a round's code came from, which decides what the round counts for."""

    NORMAL = "normal"
    PRACTICE = "practice"
    SET = "set"  # --secret: practice, but timed and scored so that a class can compare
    SHARED = "shared"  # a friend's puzzle ID


def daily_save_key(day: date) -> str:
    return f"daily:{day.isoformat()}"


@lru_cache(maxsize=64)
def _played(
    variant: Variant, secret: Code, seed: int, guesses: tuple[Code, ...]
) -> tuple[Mechanism, ...]:
    lock = LOCKS[variant.lock]
    if not guesses:
        return (lock.set(variant, secret, f"{secret}:{seed}"),)
    before = _played(variant, secret, seed, guesses[:-1])
    return (*before, lock.answer(before[-1], guesses[-1]))


@dataclass(frozen=True)
class Round:
    """`day` is the local date on which it began; `daily` the date whose code it uses, if any.

    `mode` names the mode that dealt it, and `ranks` is whether that mode has rankings.
    `hinted_rows` are those played after a hint, which games stored before format 3 do not tell.
    `undone` counts the checks that were taken off the board.
    The lock is set from `secret` and `seed`, and may open to other `codes`.
    """

    id: str
    variant: Variant
    secret: Code
    day: date
    draft: Draft
    kind: Kind = Kind.NORMAL
    daily: date | None = None
    guesses: tuple[Code, ...] = ()
    started: bool = False
    steps: int = 0
    hinted: bool = False
    restored: bool = False
    gave_up: bool = False
    mode: str = field(kw_only=True)
    ranks: bool = False
    hinted_rows: frozenset[int] = frozenset()
    undone: int = 0
    seed: int = 0

    @property
    def practice(self) -> bool:
        return self.kind in (Kind.PRACTICE, Kind.SET)

    @property
    def given(self) -> bool:
        """Somebody chose or shared its code, for others to play too."""
        return self.kind in (Kind.SET, Kind.SHARED)

    @property
    def is_daily_go(self) -> bool:
        """Whether this is a date's one go, rather than practice on its code."""
        return self.daily is not None and self.kind is Kind.NORMAL

    @property
    def save_key(self) -> str:
        """Where it is kept while unfinished. A key holds one round."""
        if self.kind is not Kind.NORMAL:
            return Kind.PRACTICE.value if self.practice else self.kind.value
        return daily_save_key(self.daily) if self.daily else self.mode

    @property
    def positions(self) -> tuple[Mechanism, ...]:
        """The lock before the first guess and after each."""
        return _played(self.variant, self.secret, self.seed, self.guesses)

    @property
    def codes(self) -> tuple[Code, ...]:
        """A plain lock is not replayed for this, since a repair asks it of every stored game."""
        return (self.secret,) if self.variant.lock == PLAIN else self.positions[-1].codes

    @property
    def rows(self) -> tuple[Row, ...]:
        return self.positions[-1].evidence.rows

    @property
    def cracked(self) -> bool:
        return set(self.codes) <= set(self.guesses)

    @property
    def over(self) -> bool:
        return self.cracked or self.gave_up or len(self.guesses) >= self.variant.limit

    @property
    def seconds(self) -> int:
        return self.steps // STEPS_PER_SECOND

    @property
    def scored(self) -> bool:
        return self.variant.multiplier > 0 and self.kind is not Kind.PRACTICE

    @property
    def score(self) -> Score:
        if not (self.cracked and self.scored):
            return Score()
        return score(self.variant, len(self.guesses), self.seconds)

    @property
    def worth(self) -> int:
        """What cracking it with the next check would score."""
        return score(self.variant, len(self.guesses) + 1, self.seconds).total

    @property
    def fair(self) -> bool:
        """Whether its code was drawn by chance, and the player has had no help with it."""
        return self.kind is Kind.NORMAL and not (self.hinted or self.restored)

    @property
    def unaided(self) -> bool:
        """Whether it was cracked fairly."""
        return self.cracked and self.fair

    @property
    def rankable(self) -> bool:
        """Whether cracking it would enter the rankings."""
        return self.fair and self.ranks

    @property
    def ranked(self) -> bool:
        return self.cracked and self.rankable

    def _require_open(self) -> None:
        if self.over:
            raise RefusalError(Reason.GAME_OVER)

    def with_draft(self, draft: Draft) -> Self:
        """The first symbol placed starts the clock."""
        self._require_open()
        return replace(self, draft=draft, started=self.started or bool(draft.symbols))

    def after(self, steps: int) -> Self:
        """Credit playing time, if the clock is running."""
        return replace(self, steps=self.steps + steps) if self.started and not self.over else self

    def guess(self, code: Code) -> Self:
        self._require_open()
        self.variant.require_code(code)
        return replace(self, guesses=(*self.guesses, code), started=True)

    def check(self) -> Self:
        return replace(self.guess(self.draft.code()), draft=self.draft.next_row())

    def undo(self) -> Self:
        """Take the last row back into the draft. Where there is a score, its check stays."""
        self._require_open()
        if not self.practice:
            raise RefusalError(Reason.UNDO_IS_FOR_PRACTICE)
        if not self.guesses:
            raise RefusalError(Reason.NOTHING_TO_UNDO)
        draft, kept = self.draft.copy_of(self.guesses[-1]), self.guesses[:-1]
        if self.scored:
            return replace(self, draft=draft)
        # What a hint told is not forgotten, so it passes to the row that is played instead.
        hinted = frozenset(min(row, len(kept)) for row in self.hinted_rows)
        return replace(self, guesses=kept, draft=draft, hinted_rows=hinted, undone=self.undone + 1)

    def with_hint(self) -> Self:
        self._require_open()
        return replace(self, hinted=True, hinted_rows=self.hinted_rows | {len(self.guesses)})

    def give_up(self) -> Self:
        self._require_open()
        return replace(self, gave_up=True)
