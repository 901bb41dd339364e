"""A Rush: as many safes as can be opened in three minutes."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from game.rules.draft import Draft
from game.rules.refusal import Reason, RefusalError
from game.rules.round import STEPS_PER_SECOND
from game.rules.safe import Safe, shape
from game.rules.variant import CLASSIC, Code, Variant

SECONDS, LONG_SECONDS = 180, 360
PENALTY_SECONDS = 10
POINTS_PER_GRADE = 100
IN_A_ROW = 3
"""The safes in a row that raise the combo by one."""
BEST_COMBO = 4


@dataclass(frozen=True)
class Tier:
    """What is dealt once `opened` safes are open: the plainest of so many that are made."""

    opened: int
    variant: Variant
    grade: int
    plainest_of: int


_SCHEDULE = (
    Tier(0, shape(3, 3), 1, 40),
    Tier(3, shape(3, 3), 1, 8),
    Tier(5, shape(3, 4), 1, 6),
    Tier(8, shape(4, 4), 1, 8),
    Tier(10, shape(3, 4), 2, 3),
    Tier(12, shape(4, 5), 2, 3),
    Tier(15, shape(4, 5), 3, 2),
    Tier(17, CLASSIC, 3, 1),
    Tier(19, CLASSIC, 4, 1),
    Tier(21, CLASSIC, 5, 1),
)


def scheduled(opened: int) -> Tier:
    return next(tier for tier in reversed(_SCHEDULE) if opened >= tier.opened)


@dataclass(frozen=True)
class Answer:
    safe: Safe
    code: Code

    @property
    def opened(self) -> bool:
        return self.code == self.safe.answer


@dataclass(frozen=True)
class Run:
    """`safe` is the one in hand, or the one that the clock ended on. `steps` is the time played."""

    id: str
    day: date
    safe: Safe
    draft: Draft
    answers: tuple[Answer, ...] = ()
    steps: int = 0
    restored: bool = False
    gave_up: bool = False
    long: bool = False
    """It has twice the time, for a player who must hear each safe or scan for each key."""

    mode = "rush"

    @property
    def opened(self) -> int:
        return sum(answer.opened for answer in self.answers)

    @property
    def missed(self) -> tuple[Safe, ...]:
        return tuple(answer.safe for answer in self.answers if not answer.opened)

    @property
    def seconds(self) -> int:
        return LONG_SECONDS if self.long else SECONDS

    @property
    def steps_left(self) -> int:
        allowed = (self.seconds - PENALTY_SECONDS * len(self.missed)) * STEPS_PER_SECOND
        return max(0, allowed - self.steps)

    @property
    def seconds_left(self) -> int:
        """Rounded up, so that the clock shows 0 only when the run is over."""
        return -(-self.steps_left // STEPS_PER_SECOND)

    @property
    def over(self) -> bool:
        return self.gave_up or not self.steps_left

    def _tally(self) -> tuple[int, int]:
        score = streak = 0
        for answer in self.answers:
            score += _worth(answer.safe, streak) if answer.opened else 0
            streak = streak + 1 if answer.opened else 0
        return score, streak

    @property
    def score(self) -> int:
        return self._tally()[0]

    @property
    def streak(self) -> int:
        return self._tally()[1]

    @property
    def combo(self) -> int:
        return _combo(self.streak)

    @property
    def worth(self) -> int:
        """What opening the safe in hand would score."""
        return _worth(self.safe, self.streak)

    @property
    def ranked(self) -> bool:
        return self.over and self.score > 0 and not (self.restored or self.gave_up or self.long)

    def after(self, steps: int) -> Self:
        return self if self.over else replace(self, steps=self.steps + min(steps, self.steps_left))

    def answer(self) -> Answer:
        """The draft, tried on the safe in hand."""
        if self.over:
            raise RefusalError(Reason.GAME_OVER)
        return Answer(self.safe, self.draft.code())

    def answered(self, following: Safe) -> Self:
        answers, draft = (*self.answers, self.answer()), Draft.empty(following.variant)
        return replace(self, answers=answers, safe=following, draft=draft)


def _combo(streak: int) -> int:
    return min(BEST_COMBO, 1 + streak // IN_A_ROW)


def _worth(safe: Safe, streak: int) -> int:
    return POINTS_PER_GRADE * safe.grade * _combo(streak)
