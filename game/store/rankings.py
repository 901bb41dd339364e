"""The top tens. A game counts for the local date on which it was finished."""

from datetime import date

from game.rules.records import Period, Record
from game.store import seasons
from game.store.database import Database
from game.store.records import amend
from game.store.round_shelves import RECORDS, personal_ranking
from game.store.rows import Rows

PLACES = 10


class Rankings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def top(self, mode: str, period: Period, today: date) -> list[Record]:
        def work(rows: Rows) -> list[Record]:
            name = seasons.ranking(seasons.current(rows), mode, period, today)
            return RECORDS.top(rows, name, PLACES)

        return self._database.read(work)

    def place(self, record: Record, period: Period, today: date) -> int | None:
        ids = [other.round.id for other in self.top(record.round.mode, period, today)]
        return ids.index(record.round.id) + 1 if record.round.id in ids else None

    def is_personal_best(self, record: Record) -> bool:
        """Whether it heads the ranked games of its mode under its player's name."""
        best = self._database.read(RECORDS.top, personal_ranking(record), 1)
        return [other.round.id for other in best] == [record.round.id] and self.is_listed(record)

    def is_listed(self, record: Record) -> bool:
        """Whether it is on the rankings at any place: not since removed, nor ended by a reset."""

        def work(rows: Rows) -> bool:
            now = RECORDS.get(rows, record.round.id) or record
            return now.round.ranked and not now.removed and now.season == seasons.current(rows)

        return self._database.read(work)

    def remove(self, round_id: str) -> None:
        """Take a game off the rankings. It stays in the history, marked as removed."""
        self._database.write(amend, round_id, removed=True)

    def reset(self) -> bool:
        """Empty every top ten, but only after a backup has been made."""
        if self._database.backup() is None:
            return False
        self._database.write(seasons.start_next)
        return True
