"""What has become of each date's one go."""

from datetime import date, timedelta

from game.rules.daily import Streaks
from game.rules.records import DayState, Record
from game.store.database import Database
from game.store.records import select

_STATES = f"""
    SELECT day, CASE
        WHEN go IS NULL THEN '{DayState.PRACTISED}'
        WHEN streak > 0 THEN '{DayState.CRACKED}'
        WHEN go IN (SELECT id FROM saves) THEN '{DayState.PLAYING}'
        ELSE '{DayState.FAILED}' END
    FROM dailies WHERE day BETWEEN ? AND ?"""


class Dailies:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _states(self, days: list[date]) -> dict[date, DayState]:
        spent = dict(self._database.rows(_STATES, days[0].isoformat(), days[-1].isoformat()))
        return {day: DayState(spent.get(day.isoformat(), DayState.OPEN)) for day in days}

    def state(self, day: date) -> DayState:
        return self._states([day])[day]

    def month(self, year: int, month: int) -> dict[date, DayState]:
        """Every date of the month, in order."""
        days = (date(year, month, 1) + timedelta(days=offset) for offset in range(31))
        return self._states([day for day in days if day.month == month])

    def result(self, day: date) -> Record | None:
        """The record of the date's go, once it is finished."""
        clauses = "WHERE id = (SELECT go FROM dailies WHERE day = ?)"
        return self._database.read(
            lambda connection: next(select(connection, clauses, day.isoformat()), None)
        )

    def streaks(self, today: date) -> Streaks:
        """Each cracked date holds the streak that it ends, so this reads two rows."""
        undecided = self.state(today) in (DayState.OPEN, DayState.PLAYING)
        last = today - timedelta(days=1) if undecided else today
        query = """SELECT 'current', streak FROM dailies WHERE day = ?
            UNION ALL SELECT 'best', max(streak) FROM dailies"""
        found = self._database.totals(query, last.isoformat())
        return Streaks(found.get("current", 0), found.get("best", 0))
