"""Finished rounds: history and statistics."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta
from sqlite3 import Connection

from game.rules.records import Record, Statistics
from game.rules.round import Round
from game.store import ledger, referee
from game.store.codec import UNREADABLE, load_round
from game.store.database import Database


def select(connection: Connection, clauses: str, *values: object) -> Iterator[Record]:
    """The records that follow `FROM records`, less any that cannot be read."""
    query = f"SELECT body, player, finished, skill FROM records {clauses}"
    for body, player, finished, skill in connection.execute(query, values):
        if round := load_round(body):
            with suppress(*UNREADABLE):
                at = datetime.fromisoformat(finished)
                yield Record(round, str(player), at, skill if isinstance(skill, int) else None)


def _get(connection: Connection, round_id: str) -> Record | None:
    return next(select(connection, "WHERE id = ?", round_id), None)


def _numbering(mode: str | None) -> tuple[str, str]:
    """The column that numbers a mode's records from 1, and a filter that takes the mode."""
    return ("number_in_mode", "mode = ?") if mode else ("number", "? IS NULL")


def _count(connection: Connection, mode: str | None) -> int:
    number, where = _numbering(mode)
    query = f"SELECT max({number}) FROM records WHERE {where}"
    return connection.execute(query, (mode,)).fetchone()[0] or 0


class Records:
    """Records are numbered as they arrive and never deleted, so no query counts or skips rows."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def finish(self, round: Round, player: str, at: datetime) -> Record:
        """Finish a game, and return the record that stands: its first finish is final."""

        def work(connection: Connection) -> Record:
            standing = referee.finish(connection, round, player, at)
            return _get(connection, standing.id) or Record(standing, player, at)

        return self._database.write(work)

    def archive(self, record: Record) -> None:
        """Add a game that was finished in another store. It spends no Daily."""
        self._database.write(
            lambda connection: ledger.write_record(
                connection, record.round, record.player, record.finished, record.skill
            )
        )

    def rename(self, round_id: str, player: str) -> None:
        name = ledger.storable(player)
        self._database.change("UPDATE records SET player = ? WHERE id = ?", name, round_id)

    def set_skill(self, round_id: str, skill: int | None) -> None:
        statement = "UPDATE records SET skill = ? WHERE id = ?"
        self._database.change(statement, skill, round_id, vital=False)

    def get(self, round_id: str) -> Record | None:
        return self._database.read(lambda connection: _get(connection, round_id))

    def count(self, mode: str | None) -> int:
        return self._database.read(lambda connection: _count(connection, mode))

    def page(self, mode: str | None, offset: int, limit: int) -> list[Record]:
        """Newest first, of one mode or of all."""
        number, where = _numbering(mode)
        clauses = f"WHERE {where} AND {number} > ? AND {number} <= ? ORDER BY {number} DESC"

        def work(connection: Connection) -> list[Record]:
            newest = _count(connection, mode) - offset
            return list(select(connection, clauses, mode, newest - limit, newest))

        return self._database.read(work)

    def statistics(self, mode: str) -> Statistics:
        """Of a mode's games, practice apart."""
        query = """SELECT cracked_in, games FROM tallies
            WHERE mode = ? AND typeof(cracked_in) = 'integer' ORDER BY cracked_in"""
        distribution = self._database.totals(query, mode)
        uncracked = distribution.pop(0, 0)
        cracked = sum(distribution.values())
        guesses = sum(used * games for used, games in distribution.items())
        average = guesses / cracked if cracked else None
        return Statistics(cracked + uncracked, cracked, average, distribution)

    def plays_per_day(self, last: date, days: int) -> list[tuple[date, int]]:
        """Finished rounds and matches on each of the `days` up to `last`, oldest first."""
        first = last - timedelta(days=days - 1)
        query = "SELECT day, games FROM plays WHERE day BETWEEN ? AND ?"
        plays = self._database.totals(query, first.isoformat(), last.isoformat())
        span = (first + timedelta(days=offset) for offset in range(days))
        return [(day, plays.get(day.isoformat(), 0)) for day in span]
