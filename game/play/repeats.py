"""A row that was played before is refused once, as it is most likely a slip."""

from collections.abc import Sequence

from game.rules.feedback import Row
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import Code


class RepeatWarning:
    _warned_of: Code = ""

    def check(self, guess: Code, rows: Sequence[Row]) -> None:
        played = [row.guess for row in rows]
        if guess in played and guess != self._warned_of:
            self._warned_of = guess
            raise RefusalError(Reason.ROW_REPEATED, row=played.index(guess) + 1)
        self._warned_of = ""
