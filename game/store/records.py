"""Finished rounds: history and statistics."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from game.rules.records import Record, Statistics
from game.rules.round import Round
from game.store import merging, seasons
from game.store.codec import plain_name
from game.store.database import Database
from game.store.round_shelves import RECORDS
from game.store.rows import Rows


def amend(rows: Rows, /, round_id: str, **changes: Any) -> None:
    if record := RECORDS.get(rows, round_id):
        RECORDS.put(rows, replace(record, **changes))


def _archive(rows: Rows, record: Record) -> None:
    if RECORDS.get(rows, record.round.id) is None:
        RECORDS.put(rows, replace(record, visitor=True, season=seasons.current(rows)))


class Records:
    def __init__(self, database: Database) -> None:
        self._database = database

    def finish(self, round: Round, player: str, at: datetime) -> Record:
        """Finish a game, and return the record that stands: its first finish is final."""
        return self._database.write(merging.finish, round, player, at)

    def archive(self, record: Record) -> None:
        """Add a game that a kiosk's visitor finished. It spends no Daily."""
        self._database.write(_archive, record)

    def rename(self, round_id: str, player: str) -> None:
        self._database.write(amend, round_id, player=plain_name(player))

    def set_skill(self, round_id: str, skill: int | None) -> None:
        self._database.write_lightly(amend, round_id, skill=skill)

    def get(self, round_id: str) -> Record | None:
        return self._database.read(RECORDS.get, round_id)

    def all(self) -> list[Record]:
        """Oldest first."""
        return self._database.read(RECORDS.all)

    def count(self, mode: str | None) -> int:
        return self._database.read(RECORDS.count, mode or "")

    def page(self, mode: str | None, offset: int, limit: int) -> list[Record]:
        """Newest first, of one mode or of all."""
        return self._database.read(RECORDS.page, offset, limit, mode or "")

    def statistics(self, mode: str) -> Statistics:
        """Of a mode's games, apart from practice, puzzle IDs and visitors' Dailies."""
        totals = self._database.read(RECORDS.total, f"guesses {mode}")
        distribution = dict(sorted((int(used), games) for used, games in totals.items()))
        uncracked = distribution.pop(0, 0)
        cracked = sum(distribution.values())
        guesses = sum(used * games for used, games in distribution.items())
        average = guesses / cracked if cracked else None
        return Statistics(cracked + uncracked, cracked, average, distribution)
