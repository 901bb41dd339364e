"""One game of Circle Diamond Square between two seats, 0 and 1.

A game of Rounds has one table and a Race has two. Whose turn it is and who has won are
derived from the tables, so they cannot disagree with the sheets.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Self

from game.rules.feedback import Clue, Row, feedback
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import DIGITS, Code

FOUR_SQUARES = Clue(DIGITS.length, 0)
FOUR_CIRCLES = Clue(0, 0)


class Phase(Enum):
    SECRET = auto()
    GUESS = auto()
    CLUE = auto()
    LAST_CHANCE = auto()
    OVER = auto()


@dataclass(frozen=True)
class Table:
    """One secret and the guesses at it. `rows` hold the clues as claimed, true or not."""

    decoder: int
    secret: Code = ""
    rows: tuple[Row, ...] = ()
    pending: Code = ""
    challenged: bool = False
    accepted: bool = False
    looks: int = 0

    @property
    def coder(self) -> int:
        return 1 - self.decoder

    @property
    def cracked(self) -> bool:
        return bool(self.rows) and self.rows[-1].clue == FOUR_SQUARES

    @property
    def wrong_rows(self) -> tuple[int, ...]:
        """The indices of the rows whose claimed clue is not the true one."""
        return tuple(
            index
            for index, row in enumerate(self.rows)
            if row.clue != feedback(self.secret, row.guess)
        )

    def answered(self, guess: Code, clue: Clue) -> Self:
        return replace(self, rows=(*self.rows, Row(guess, clue)), pending="")


@dataclass(frozen=True)
class Turn:
    phase: Phase
    table: Table

    @property
    def seat(self) -> int:
        """The seat that must act."""
        coding = self.phase in (Phase.SECRET, Phase.CLUE)
        return self.table.coder if coding else self.table.decoder


@dataclass(frozen=True)
class MatchGame:
    """`tables` are in playing order."""

    tables: tuple[Table, ...]
    automatic: bool

    @property
    def turn(self) -> Turn:
        # In a Race the seat that guesses first also sets its secret first.
        for table in reversed(self.tables):
            if not table.secret:
                return Turn(Phase.SECRET, table)
        for table in self.tables:
            if table.challenged:
                return Turn(Phase.OVER, table)
            if table.pending:
                return Turn(Phase.CLUE, table)
        first, last = self.tables[0], self.tables[-1]
        if len(last.rows) < len(first.rows):
            return Turn(Phase.GUESS, last)
        if not (first.cracked or last.cracked) and len(first.rows) < DIGITS.limit:
            return Turn(Phase.GUESS, first)
        for table in self.tables:
            if not (self.automatic or table.cracked or table.accepted):
                return Turn(Phase.LAST_CHANCE, table)
        return Turn(Phase.OVER, first)

    @property
    def over(self) -> bool:
        return self.turn.phase is Phase.OVER

    @property
    def winner(self) -> int | None:
        """The winning seat; None while it is being played, and for a drawn Race."""
        phase, table = self.turn.phase, self.turn.table
        if phase is not Phase.OVER:
            return None
        if table.challenged:
            return table.decoder if table.wrong_rows else table.coder
        crackers = [table.decoder for table in self.tables if table.cracked]
        if len(crackers) == 1:
            return crackers[0]
        return table.coder if len(self.tables) == 1 else None

    def _table(self, *phases: Phase) -> Table:
        phase, table = self.turn.phase, self.turn.table
        if phase not in phases:
            raise RefusalError(Reason.OUT_OF_TURN)
        return table

    def _with(self, table: Table) -> Self:
        tables = tuple(table if old.decoder == table.decoder else old for old in self.tables)
        return replace(self, tables=tables)

    def set_secret(self, secret: Code) -> Self:
        table = self._table(Phase.SECRET)
        DIGITS.require_code(secret)
        return self._with(replace(table, secret=secret))

    def guess(self, guess: Code) -> Self:
        table = self._table(Phase.GUESS)
        DIGITS.require_code(guess)
        if self.automatic or guess == table.secret:
            return self._with(table.answered(guess, feedback(table.secret, guess)))
        return self._with(replace(table, pending=guess))

    def give_clue(self, clue: Clue) -> Self:
        """The clue stands as given, even if it is wrong or impossible."""
        table = self._table(Phase.CLUE)
        if min(clue.exact, clue.misplaced) < 0 or clue.total > DIGITS.length:
            raise RefusalError(Reason.CLUE_TOO_LARGE)
        return self._with(table.answered(table.pending, clue))

    def look(self) -> Self:
        """The Coder opens the envelope to answer a guess."""
        table = self._table(Phase.CLUE)
        return self._with(replace(table, looks=table.looks + 1))

    def challenge(self) -> Self:
        if self.automatic:
            raise RefusalError(Reason.CLUES_ARE_AUTOMATIC)
        table = self._table(Phase.GUESS, Phase.LAST_CHANCE)
        if not table.rows:
            raise RefusalError(Reason.NO_CLUE_YET)
        return self._with(replace(table, challenged=True))

    def accept(self) -> Self:
        """Pass up the last chance to challenge."""
        return self._with(replace(self._table(Phase.LAST_CHANCE), accepted=True))
