"""Attempts at safes, finished and unfinished, and the lessons that have been taken."""

from datetime import date
from typing import Any

from game.rules.attempt import Attempt, save_key
from game.rules.safe import read_safe, safe_fields
from game.store import figures
from game.store.codec import dump_draft, load_draft
from game.store.database import Database
from game.store.rows import Rows
from game.store.shelf import Shelf, Totals

_ENDLESS = "endless"


def _dump(attempt: Attempt) -> dict[str, Any]:
    return vars(attempt) | {"safe": safe_fields(attempt.safe), "draft": dump_draft(attempt.draft)}


def _load(fields: Any) -> Attempt:
    safe = read_safe(fields["safe"])
    door, level = (
        None if fields[name] is None else int(fields[name]) for name in ("door", "level")
    )
    for code in fields["answers"]:
        safe.variant.require_code(code)
    return Attempt(
        str(fields["id"]),
        safe,
        date.fromisoformat(fields["day"]),
        load_draft(safe.variant, fields["draft"]),
        door,
        level,
        tuple(fields["answers"]),
        tuple(map(str, fields["hints"])),
        bool(fields["gave_up"]),
    )


def _totals(attempt: Attempt) -> Totals:
    totals = figures.play(attempt.day, "safes", completed=not attempt.gave_up)
    totals |= {("hints", rule): attempt.hints.count(rule) for rule in attempt.hints if rule}
    if attempt.cracked:
        totals["stars", f"{save_key(attempt.door)} {attempt.stars}"] = 1
    return totals


SAFES = Shelf[Attempt](
    "safes",
    key=lambda attempt: attempt.id,
    load=_load,
    dump=_dump,
    series=lambda attempt: [_ENDLESS] * (attempt.door is None),
    totals=_totals,
)
SAFE_SAVES = Shelf[Attempt](
    "safe_saves", key=lambda attempt: save_key(attempt.door), load=_load, dump=_dump
)
SAFE_LESSONS = Shelf[str]("safe_lessons", key=str, load=str, dump=str)


class StoredSafes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def keep(self, attempt: Attempt, *, lightly: bool = False) -> Attempt:
        """Gives the attempt that now stands: another running copy may have finished it."""

        def work(rows: Rows) -> Attempt:
            if finished := SAFES.get(rows, attempt.id):
                return finished
            if attempt.over:
                SAFE_SAVES.delete(rows, save_key(attempt.door))
                SAFES.put(rows, attempt)
            else:
                SAFE_SAVES.put(rows, attempt)
            return attempt

        return (self._database.write_lightly if lightly else self._database.write)(work)

    def saved(self, door: int | None) -> Attempt | None:
        return self._database.read(SAFE_SAVES.get, save_key(door))

    def unfinished(self) -> list[Attempt]:
        """The one that was begun last comes first."""
        return self._database.read(SAFE_SAVES.all)[::-1]

    def all(self) -> list[Attempt]:
        return self._database.read(SAFES.all)

    def endless(self, most: int) -> list[Attempt]:
        """The latest finished endless safes, the newest first."""
        return self._database.read(SAFES.page, 0, most, _ENDLESS)

    def cracked(self) -> tuple[dict[int, int], int]:
        """The best stars of each campaign door that is open, and how many endless safes are."""
        best, endless = dict[int, int](), 0
        for key, count in self._database.read(SAFES.total, "stars").items():
            door, stars = key.split()
            if door == save_key(None):
                endless += count
            else:
                best[int(door)] = max(int(stars), best.get(int(door), 0))
        return best, endless

    def hints(self) -> dict[str, int]:
        """How many hints each rule has needed."""
        return self._database.read(SAFES.total, "hints")

    def lessons(self) -> list[str]:
        return self._database.read(SAFE_LESSONS.all)

    def add_lesson(self, name: str) -> None:
        self._database.write(SAFE_LESSONS.put, name)
