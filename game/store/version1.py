"""The first release's tables, read as today's shelves."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from operator import index
from typing import Any

from game.rules.match import Match
from game.rules.records import Record
from game.rules.round import Round
from game.store.codec import load_match, load_round, plain_name
from game.store.matches import MATCH_SAVES, MATCHES
from game.store.round_shelves import DAYS, RECORDS, SAVES, SpentDay
from game.store.settings import SETTINGS
from game.store.shelf import UNREADABLE, Shelf

Select = Callable[[str], list[Any]]
TABLES = {"settings", "saves", "records", "dailies", "match_saves", "matches", "tallies", "plays"}
_BEFORE_A_RESET = -1


def _draft(fields: Any) -> list[object]:
    """A symbol that was held in its slot becomes a note that it is sure to be there."""
    slots, held, crossed, ringed = fields
    return [slots, crossed, ringed, [], [[slot, slots[slot]] for slot in held], None]


def _match(body: str) -> Match:
    fields = json.loads(body)
    return load_match(fields | {"drafts": [_draft(draft) for draft in fields["drafts"]]})


def _round(body: str) -> Round:
    """Its mode, and whether that ranks, were left to be worked out."""
    fields = json.loads(body)
    variant = fields["variant"] if isinstance(fields["variant"], str) else "custom"
    mode = "daily" if fields["daily"] else variant
    fields |= {"mode": mode, "draft": _draft(fields["draft"])}
    return replace(load_round(fields), ranks=mode in ("classic", "hard"))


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
        rows = {
            row[0]: row[1:]
            for row in self._select(f"SELECT rowid, {columns} FROM {table} ORDER BY rowid")
        }
        for number in sorted(rows):
            try:
                thing = load(*rows[number])
            except UNREADABLE:
                self.doubtful.add(shelf.name)
            else:
                self.bodies[shelf.name][shelf.key(thing)] = shelf.encode(number, thing)
        # Finished games were never deleted, so a gap in their numbers is a loss.
        if shelf in (RECORDS, MATCHES) and max(rows, default=0) != len(rows):
            self.doubtful.add(shelf.name)

    def day(self, day: str, go: object, streak: int) -> SpentDay:
        spent = SpentDay(date.fromisoformat(day), None if go is None else str(go), index(streak))
        self._goes.add(spent.go)
        return spent

    def record(
        self, body: str, player: object, finished: str, skill: object, listed: object
    ) -> Record:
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
            skill if isinstance(skill, int) else None,
            removed=unlisted and self._any_listed,
            season=_BEFORE_A_RESET if unlisted and not self._any_listed else 0,
            visitor=round.is_daily_go and round.id not in self._goes,
        )


def _save(body: str, restored: object) -> Round:
    round = _round(body)
    return replace(round, restored=True) if restored else round


def convert(select: Select) -> tuple[dict[str, dict[str, str]], set[str]]:
    """Each shelf's bodies by key, and the shelves from which something is missing."""
    new = _Conversion(select)
    new.table(SETTINGS, "settings", "key, value", lambda key, value: (str(key), json.loads(value)))
    new.table(SAVES, "saves", "body, restored", _save)
    new.table(DAYS, "dailies", "day, go, streak", new.day)
    new.table(RECORDS, "records", "body, player, finished, skill, listed", new.record)
    for shelf, table in ((MATCH_SAVES, "match_saves"), (MATCHES, "matches")):
        new.table(shelf, table, "body", _match)
    return new.bodies, new.doubtful
