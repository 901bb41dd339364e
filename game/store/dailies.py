"""What has become of each date's one go."""

from datetime import date, timedelta

from game.rules.daily import Streaks
from game.rules.records import DayState, Record
from game.rules.round import daily_save_key
from game.store import merging
from game.store.database import Database
from game.store.round_shelves import DAYS, RECORDS, SAVES, SpentDay
from game.store.rows import Rows


def _state(rows: Rows, spent: SpentDay) -> DayState:
    if spent.go is None:
        return DayState.PRACTISED
    if spent.streak:
        return DayState.CRACKED
    playing = merging.unfinished(rows, SAVES.get(rows, daily_save_key(spent.day)))
    return DayState.PLAYING if playing else DayState.FAILED


def _states(rows: Rows, days: list[date]) -> dict[date, DayState]:
    spent = DAYS.between(rows, days[0].isoformat(), days[-1].isoformat())
    return dict.fromkeys(days, DayState.OPEN) | {each.day: _state(rows, each) for each in spent}


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def state(self, day: date) -> DayState:
        return self._database.read(_states, [day])[day]

    def month(self, year: int, month: int) -> dict[date, DayState]:
        """Every date of the month, in order."""
        days = (date(year, month, 1) + timedelta(days=offset) for offset in range(31))
        return self._database.read(_states, [day for day in days if day.month == month])

    def result(self, day: date) -> Record | None:
        """The record of the date's go, once it is finished."""
        spent = self._database.read(DAYS.get, day.isoformat())
        return self._database.read(RECORDS.get, spent.go) if spent and spent.go else None

    def streaks(self, today: date) -> Streaks:
        undecided = self.state(today) in (DayState.OPEN, DayState.PLAYING)
        last = today - timedelta(days=1) if undecided else today
        spent = self._database.read(DAYS.get, last.isoformat())
        best = self._database.read(DAYS.top, "streak", 1)
        return Streaks(spent.streak if spent else 0, best[0].streak if best else 0)
