"""The first release's tables, read as today's shelves."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import replace
from datetime import date, datetime, time
from operator import index
from typing import Any

from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Round
from game.store.engine.shelf import UNREADABLE, Shelf
from game.store.games.codec import plain_name
from game.store.games.kind import Save
from game.store.games.matches import MatchKind
from game.store.games.owners import FIRST_PLAYER, NOBODY
from game.store.games.rounds import RoundKind
from game.store.games.spent_days import DAYS, SpentDay
from game.store.recovery.version2 import setting_owner
from game.store.settings import SETTINGS

Select = Callable[[str], Iterable[Any]]
TABLES = {"settings", "saves", "records", "dailies", "match_saves", "matches", "tallies", "plays"}
_BEFORE_A_RESET = -1
_ROUNDS, _MATCHES = RoundKind(), MatchKind()


def is_backup(connection: sqlite3.Connection) -> bool:
    """Its backups marked no game as restored, so the file itself must show that it is one.

    SQLite counts the changes to a schema: one for each table and index, but only one for a copy.
    """
    return bool(connection.execute("PRAGMA schema_version").fetchone() == (1,))


def _draft(fields: Any) -> list[object]:
    """A symbol that was held in its slot becomes a note that it is sure to be there."""
    slots, held, crossed, ringed = fields
    return [slots, crossed, ringed, [], [[slot, slots[slot]] for slot in held], None]


def _match(body: str) -> Match:
    fields = json.loads(body)
    return _MATCHES.load(fields | {"drafts": [_draft(draft) for draft in fields["drafts"]]})


def _round(body: str) -> Round:
    """Its mode, and whether that ranks, were left to be worked out."""
    fields = json.loads(body)
    variant = fields["variant"] if isinstance(fields["variant"], str) else "custom"
    mode = "daily" if fields["daily"] else variant
    fields |= {"mode": mode, "draft": _draft(fields["draft"])}
    return replace(_ROUNDS.load(fields), ranks=mode in ("classic", "hard"))


class _Conversion:
    def __init__(self, select: Select) -> None:
        self._select = select
        self.bodies: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self.doubtful: set[str] = set()
        self._goes: set[str | None] = set()
        self._any_listed = False

    def table(
        self, shelf: Shelf[Any], table: str, columns: str, load: Callable[..., object]
    ) -> None:
        """A row that makes no sense costs only itself."""
        numbers = set()
        for number, *values in self._select(f"SELECT rowid, {columns} FROM {table} ORDER BY rowid"):
            numbers.add(number)
            try:
                thing = load(*values)
            except UNREADABLE:
                self.doubtful.add(shelf.name)
            else:
                self.bodies[shelf.name][shelf.key(thing)] = shelf.encode(number, thing)
        # Finished games were never deleted, so a gap in their numbers is a loss.
        if shelf in (_ROUNDS.records, _MATCHES.records) and max(numbers, default=0) != len(numbers):
            self.doubtful.add(shelf.name)

    def day(self, day: str, go: object, streak: int) -> SpentDay:
        go = None if go is None else str(go)
        spent = SpentDay(FIRST_PLAYER, date.fromisoformat(day), go, index(streak))
        self._goes.add(spent.go)
        return spent

    def record(self, body: str, player: object, finished: str, listed: object) -> Record[Round]:
        """Its skill was on another scale, so it is left to be graded again."""
        round = _round(body)
        if not round.over:
            raise ValueError("a finished game that is not over")
        # A reset and a removal both cleared `listed`, but a reset cleared all before it too.
        unlisted = round.ranked and not listed
        self._any_listed |= round.ranked and not unlisted
        return Record(
            round,
            plain_name(str(player)),
            datetime.fromisoformat(finished),
            NOBODY if round.is_daily_go and round.id not in self._goes else FIRST_PLAYER,
            removed=unlisted and self._any_listed,
            season=_BEFORE_A_RESET if unlisted and not self._any_listed else 0,
        )


def _setting(key: object, value: str) -> tuple[int, str, object]:
    return setting_owner(str(key)), str(key), json.loads(value)


def _finished_match(body: str) -> Record[Match]:
    match = _match(body)
    return Record(match, "", datetime.combine(match.day, time()), FIRST_PLAYER)


def convert(select: Select, *, from_backup: bool) -> tuple[dict[str, dict[str, str]], set[str]]:
    """Each shelf's bodies by key, and the shelves from which something is missing."""

    def save(body: str, restored: object) -> Save[Round]:
        round = _round(body)
        return Save(FIRST_PLAYER, _ROUNDS.restored(round) if restored or from_backup else round)

    new = _Conversion(select)
    new.table(SETTINGS, "settings", "key, value", _setting)
    new.table(_ROUNDS.saves, "saves", "body, restored", save)
    new.table(DAYS, "dailies", "day, go, streak", new.day)
    new.table(_ROUNDS.records, "records", "body, player, finished, listed", new.record)
    new.table(_MATCHES.saves, "match_saves", "body", lambda body: Save(FIRST_PLAYER, _match(body)))
    new.table(_MATCHES.records, "matches", "body", _finished_match)
    return new.bodies, new.doubtful
