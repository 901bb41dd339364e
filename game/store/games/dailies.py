"""What has become of each date's one go."""

from datetime import date, timedelta

from game.rules.daily import Streaks
from game.rules.records import DayState, Record
from game.rules.round import Round, daily_save_key
from game.store.engine.database import Database
from game.store.games.game_store import GameStore
from game.store.games.owners import owned
from game.store.games.spent_days import DAYS, SpentDay


class Dailies:
    def __init__(self, database: Database, owner: int, rounds: GameStore[Round]) -> None:
        self._database, self._owner, self._rounds = database, owner, rounds

    def _spent(self, day: date) -> SpentDay | None:
        return self._database.read(DAYS.get, owned(self._owner, day))

    def state(self, day: date) -> DayState:
        spent = self._spent(day)
        if spent is None:
            return DayState.OPEN
        if spent.go is None:
            return DayState.PRACTISED
        if spent.streak:
            return DayState.CRACKED
        return DayState.PLAYING if self._rounds.saved(daily_save_key(day)) else DayState.FAILED

    def month(self, year: int, month: int) -> dict[date, DayState]:
        """Every date of the month, in order."""
        days = (date(year, month, 1) + timedelta(days=offset) for offset in range(31))
        return {day: self.state(day) for day in days if day.month == month}

    def result(self, day: date) -> Record[Round] | None:
        """The record of the date's go, once it is finished."""
        spent = self._spent(day)
        return self._rounds.record(spent.go) if spent and spent.go else None

    def streaks(self, today: date) -> Streaks:
        undecided = self.state(today) in (DayState.OPEN, DayState.PLAYING)
        spent = self._spent(today - timedelta(days=1) if undecided else today)
        best = self._database.read(DAYS.top, owned(self._owner, "streak"), 1)
        return Streaks(spent.streak if spent else 0, best[0].streak if best else 0)
