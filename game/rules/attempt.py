"""One go at a safe: the player's notes, slips and hints, and the stars that it earns."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

from game.rules.draft import Draft
from game.rules.refusal import Reason, RefusalError
from game.rules.safe import Safe
from game.rules.variant import Code

MOST_STARS = 3


def save_key(door: int | None) -> str:
    """Each door keeps its own unfinished attempt, and the endless safes keep one."""
    return "endless" if door is None else str(door)


@dataclass(frozen=True)
class Attempt:
    """A campaign's safe has the number of its `door`; an endless one has a `level` instead.

    `hints` names the rule of each hint, or is "" for one that pointed out a wrong note.
    """

    id: str
    safe: Safe
    day: date
    draft: Draft
    door: int | None = None
    level: int | None = None
    answers: tuple[Code, ...] = ()
    hints: tuple[str, ...] = ()
    gave_up: bool = False

    mode = "safes"

    @property
    def cracked(self) -> bool:
        return self.safe.answer in self.answers

    @property
    def over(self) -> bool:
        return self.cracked or self.gave_up

    @property
    def slips(self) -> int:
        return len(self.answers) - self.cracked

    @property
    def worth(self) -> int:
        """The stars for cracking it with no further slip or hint."""
        return max(1, MOST_STARS - self.slips - len(self.hints))

    @property
    def stars(self) -> int:
        return self.worth if self.cracked else 0

    def _require_open(self) -> None:
        if self.over:
            raise RefusalError(Reason.GAME_OVER)

    def with_draft(self, draft: Draft) -> Self:
        self._require_open()
        return replace(self, draft=draft)

    def check(self) -> Self:
        """The same wrong answer is a slip only once, as it is most likely a doubled press."""
        self._require_open()
        code = self.draft.code()
        return self if code in self.answers else replace(self, answers=(*self.answers, code))

    def with_hint(self, rule: str) -> Self:
        self._require_open()
        return replace(self, hints=(*self.hints, rule))

    def give_up(self) -> Self:
        self._require_open()
        return replace(self, gave_up=True)
