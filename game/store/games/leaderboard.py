"""The machine's top tens, of every kind of game. A game counts for the date it was finished on."""

from datetime import date
from typing import Any

from game.rules.records import G, HighScore, Period, Record
from game.store.engine.database import Database
from game.store.engine.rows import Rows
from game.store.games import seasons
from game.store.games.kinds import KINDS

PLACES = 10
_MOST_ON_A_CODE = 500


def _best(rows: Rows, ranking: str, places: int) -> list[HighScore]:
    """Only one kind of game is in any ranking."""
    return [
        HighScore(record.game.id, record.player, line.points, line.guesses, line.seconds)
        for kind in KINDS.values()
        for record in kind.records.top(rows, ranking, places)
        if (line := kind.ranked(record.game))
    ]


class Leaderboard:
    def __init__(self, database: Database) -> None:
        self._database = database

    def table(self, record: Record[Any]) -> str | None:
        """The table that a game entered, if it was ranked."""
        ranked = KINDS[type(record.game)].ranked(record.game)
        return ranked.table if ranked else None

    def top(self, table: str, period: Period, today: date) -> list[HighScore]:
        name = seasons.ranking(self._database.read(seasons.current), table, period, today)
        return self._database.read(_best, name, PLACES)

    def place(self, record: Record[Any], period: Period, today: date) -> int | None:
        table = self.table(record)
        ids = [score.id for score in self.top(table, period, today)] if table else []
        return ids.index(record.game.id) + 1 if record.game.id in ids else None

    def on_same_code(self, record: Record[G]) -> list[Record[G]]:
        """Everybody's latest games on a game's code in its season, oldest first."""
        kind = KINDS[type(record.game)]
        # A visitor's own copy knows nothing of seasons.
        season = (self._database.read(kind.records.get, record.game.id) or record).season
        name = seasons.puzzle_list(season, kind.puzzle(record.game) or "")
        found = self._database.read(kind.records.top, name, _MOST_ON_A_CODE)
        return sorted(found, key=lambda other: other.finished)

    def is_personal_best(self, record: Record[Any]) -> bool:
        """Whether it heads its player's games in its table that bear its name."""
        table = self.table(record)
        if not (table and self.is_listed(record)):
            return False
        best = self._database.read(_best, seasons.personal_ranking(record, table), 1)
        return [score.id for score in best] == [record.game.id]

    def is_listed(self, record: Record[Any]) -> bool:
        """Whether a ranked game is still in its table: not since removed, nor ended by a reset."""
        now = self._database.read(KINDS[type(record.game)].records.get, record.game.id) or record
        return not now.removed and now.season == self._database.read(seasons.current)

    def remove(self, game_id: str) -> None:
        """Take a game off the rankings. It stays in the history, marked as removed."""

        def work(rows: Rows) -> None:
            for kind in KINDS.values():
                kind.records.amend(rows, game_id, removed=True)

        self._database.write(work)

    def reset(self) -> bool:
        """Empty every top ten, but only after a backup has been made."""
        if self._database.backup() is None:
            return False
        self._database.write(seasons.start_next)
        return True
