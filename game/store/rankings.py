"""The top tens. A game counts for the local date on which it was finished."""

from datetime import date
from itertools import islice

from game.rules.records import Period, Record
from game.store.database import Database
from game.store.ledger import monday, storable
from game.store.records import select

PLACES = 10
_ORDER = "ORDER BY score DESC, guesses, steps, finished_at, number"


class Rankings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _best(self, count: int, where: str, *values: str) -> list[Record]:
        clauses = f"WHERE listed AND {where} {_ORDER}"
        return self._database.read(
            lambda connection: list(islice(select(connection, clauses, *values), count))
        )

    def top(self, mode: str, period: Period, today: date) -> list[Record]:
        """Ties go to fewer guesses, then the quicker, then the earlier."""
        if period is Period.TODAY:
            return self._best(PLACES, "mode = ? AND day = ?", mode, today.isoformat())
        if period is Period.WEEK:
            return self._best(PLACES, "mode = ? AND week = ?", mode, monday(today).isoformat())
        return self._best(PLACES, "mode = ?", mode)

    def place(self, record: Record, period: Period, today: date) -> int | None:
        ids = [other.round.id for other in self.top(record.round.mode, period, today)]
        return ids.index(record.round.id) + 1 if record.round.id in ids else None

    def is_personal_best(self, record: Record) -> bool:
        """Whether it heads the ranked games of its mode under its player's name."""
        best = self._best(1, "mode = ? AND player = ?", record.round.mode, storable(record.player))
        return bool(best) and best[0].round.id == record.round.id

    def remove(self, round_id: str) -> None:
        """Take a game off the rankings. It stays in the history."""
        self._database.change("UPDATE records SET listed = 0 WHERE id = ?", round_id)

    def reset(self) -> bool:
        """Take every game off the rankings, but only after a backup has been made."""
        if self._database.backup() is None:
            return False
        self._database.change("UPDATE records SET listed = 0 WHERE listed")
        return True
