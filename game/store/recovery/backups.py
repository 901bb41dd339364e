"""Checked copies of the database, made off the frame loop and thinned out as they age."""

import re
import sqlite3
import threading
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from game.store.engine.errors import TROUBLE, is_damage
from game.store.engine.files import building, connect, copy_gently, database_path, identity
from game.store.engine.rows import Rows, require_sound
from game.store.engine.shelf import Shelves, mark_restored

KEPT = 5
"""Of the latest, of the days, of the weeks, and of those that an operator asked for."""

FIRST_DELAY = 5.0
SECONDS_PER_MEGABYTE = 60.0
_WAIT = 5.0
_NAME = r"(\d+)-(auto|manual)-(.*)\.db"


@dataclass(frozen=True)
class Backup:
    number: int
    manual: bool
    day: date
    path: Path


def listed(folder: Path) -> list[Backup]:
    """Newest first. The number orders them, as a clock may be wrong."""
    found = []
    for path in (folder / "backups").glob("*.db"):
        if name := re.fullmatch(_NAME, path.name):
            with suppress(ValueError):
                day = date.fromisoformat(name[3])
                found.append(Backup(int(name[1]), name[2] == "manual", day, path))
    return sorted(found, key=lambda backup: backup.number, reverse=True)


def _newest_of_each(backups: list[Backup], group: Callable[[Backup], Hashable]) -> list[Backup]:
    newest: dict[Hashable, Backup] = {}
    for backup in backups:
        newest.setdefault(group(backup), backup)
    return list(newest.values())[:KEPT]


def surplus(backups: list[Backup]) -> list[Backup]:
    """Those that no generation keeps, so that many short runs never push out an old one."""
    automatic = [backup for backup in backups if not backup.manual]
    kept = [
        *[backup for backup in backups if backup.manual][:KEPT],
        *automatic[:KEPT],
        *_newest_of_each(automatic, lambda backup: backup.day),
        *_newest_of_each(automatic, lambda backup: backup.day.isocalendar()[:2]),
    ]
    return [backup for backup in backups if backup not in kept]


class Backups:
    """Follows every change with a backup: soon at first, later at a pace set by the file's size.

    `damaged` is the identity of a database file that failed its check, and `failed` tells of a
    backup that could not be written. Both may be set by another thread. `reading` is held while
    a check or a backup has the database open.
    """

    def __init__(self, folder: Path, shelves: Shelves, failed: Callable[[Exception], None]) -> None:
        self._folder, self._shelves, self._failed = folder, shelves, failed
        self._delay = FIRST_DELAY
        self._timer: threading.Timer | None = None
        self._checking: threading.Thread | None = None
        self._owed = False
        self.reading = threading.Lock()
        self.damaged: int | None = None
        self.failing = False

    def note_change(self) -> None:
        if not self._owed:
            self._owed = True
            self._timer = threading.Timer(self._delay, self._settle)
            self._timer.daemon = True
            self._timer.start()

    def start_check(self) -> None:
        """Check the whole database in the background."""

        def check() -> None:
            with self.reading, suppress(*TROUBLE):
                self._checked().close()

        self._checking = threading.Thread(target=check, daemon=True)
        self._checking.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        for thread in filter(None, (self._checking, self._timer)):
            thread.join()
        if self._owed:
            self._settle()

    def _settle(self) -> None:
        self._owed = False
        self.make("auto")

    def make(self, kind: str) -> Path | None:
        try:
            with self.reading:
                made = self._copy(kind)
        except TROUBLE as error:
            if not is_damage(error):
                self.failing = True
                self._failed(error)
            return None
        self.failing = False
        return made

    def _checked(self) -> sqlite3.Connection:
        """A view of the database that has passed every check."""
        path = database_path(self._folder)
        checked, source = identity(path), connect(path, "mode=rw", _WAIT)
        try:
            source.execute("BEGIN")
            require_sound(source)
        except TROUBLE as error:
            source.close()
            if is_damage(error):
                self.damaged = checked
            raise
        return source

    def _copy(self, kind: str) -> Path:
        (self._folder / "backups").mkdir(exist_ok=True)
        number = max((backup.number for backup in listed(self._folder)), default=0) + 1
        target = self._folder / "backups" / f"{number:06}-{kind}-{date.today()}.db"
        megabytes = database_path(self._folder).stat().st_size / 1e6
        # Set first, so that a disk too full for a backup is not filled again every few seconds.
        self._delay = SECONDS_PER_MEGABYTE * max(1, megabytes)
        with closing(self._checked()) as source, building(target) as copy:
            copy_gently(source, copy, target)
            self._mark_restored(copy)
        for old in surplus(listed(self._folder)):
            with suppress(OSError):
                old.path.unlink()
        return target

    def _mark_restored(self, copy: sqlite3.Connection) -> None:
        """Marked in the backup itself, so that it holds however the backup is put back."""
        with copy:
            copy.execute("BEGIN")
            rows = Rows(copy)
            mark_restored(rows, self._shelves)
            rows.flush()
