"""One go at a safe: the player's notes, slips and hints, and the stars that it earns."""

from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Self

from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.locks import last_try
from game.rules.refusal import Reason, RefusalError
from game.rules.safe import Safe
from game.rules.variant import Code

MOST_STARS = 3
ENDLESS = "endless"


@dataclass(frozen=True)
class Attempt:
    """A campaign's safe has its `door`, an endless one a `level`, and a `daily` a date.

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
    tries: tuple[Code, ...] = ()
    """Under last-try, the guesses made. All but a good one, which is the last, are slips."""
    daily: date | None = None
    charged: tuple[str, ...] = ()
    """What each hint was about, so that none is paid for twice."""

    mode = "safes"

    @classmethod
    def new(
        cls,
        id: str,
        safe: Safe,
        day: date,
        door: int | None = None,
        level: int | None = None,
        daily: date | None = None,
    ) -> Self:
        return cls(id, safe, day, Draft.empty(safe.variant), door, level, daily=daily)

    @property
    def slot(self) -> str:
        """Each door and date keeps its own unfinished attempt, and the endless safes keep one."""
        return str(self.door or self.daily or ENDLESS)

    @property
    def on_time(self) -> bool:
        """Whether it is a daily safe that was begun on its own date."""
        return self.daily == self.day

    @cached_property
    def tried(self) -> Row | None:
        """The row that a good last try has added."""
        evidence = self.safe.evidence
        if self.tries and len(last_try.left_after(evidence, self.tries[-1])) == 1:
            return last_try.answered(evidence, self.tries[-1])
        return None

    @property
    def trying(self) -> bool:
        """The next check is a last try, and not an answer."""
        return self.safe.last_try and not self.tried

    @property
    def rows(self) -> tuple[Row, ...]:
        return (*self.safe.rows, self.tried) if self.tried else self.safe.rows

    @property
    def answer(self) -> Code:
        """Before a good last try, it is the code that Show me how ends with."""
        if not self.safe.last_try:
            return self.safe.answer
        evidence = self.safe.evidence
        guess = self.tried.guess if self.tried else last_try.good_try(evidence)
        return last_try.left_after(evidence, guess)[0]

    @property
    def cracked(self) -> bool:
        return bool(self.answers) and self.answer in self.answers

    @property
    def over(self) -> bool:
        return self.cracked or self.gave_up

    @property
    def slips(self) -> int:
        return len(self.answers) - self.cracked + len(self.tries) - bool(self.tried)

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
        if self.trying:
            tried = self if code in self.tries else replace(self, tries=(*self.tries, code))
            return replace(tried, draft=self.draft.cleared()) if tried.tried else tried
        return self if code in self.answers else replace(self, answers=(*self.answers, code))

    def with_hint(self, about: str, rule: str) -> Self:
        self._require_open()
        if about in self.charged:
            return self
        return replace(self, hints=(*self.hints, rule), charged=(*self.charged, about))

    def give_up(self) -> Self:
        self._require_open()
        return replace(self, gave_up=True)
