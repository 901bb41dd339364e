"""From whatever is in the data folder to a database that works."""

import errno
import itertools
import os
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from game.store.engine import schema, write_count
from game.store.engine.errors import (
    TROUBLE,
    DamagedError,
    NewerVersionError,
    OpenElsewhereError,
    is_damage,
)
from game.store.engine.files import (
    COMPANIONS,
    beside,
    building,
    building_was_cut_short,
    connect,
    database_path,
    reading,
    rename,
    require_folder,
)
from game.store.engine.health import Repair
from game.store.engine.rows import SUMS, Rows, require_sound
from game.store.engine.shelf import Shelves
from game.store.recovery import backups, sharing, version2
from game.store.recovery.repair import OnProgress, rebuild

CHECKED_AT_ONCE = 500_000
"""A database of up to this many bytes is checked whole before it is used."""

_READ_TRIES = 3
_BEHIND = "-behind"


def _set_aside(path: Path, name: str) -> None:
    suffixes = ("", *COMPANIONS)
    names = (path.with_name(f"{name}-{number}.db") for number in itertools.count(1))
    aside = next(n for n in names if not any(beside(n, suffix).exists() for suffix in suffixes))
    for suffix in suffixes:
        with suppress(FileNotFoundError):
            beside(path, suffix).rename(beside(aside, suffix))


def _require_fit(source: sqlite3.Connection, writes: int, *, thorough: bool) -> None:
    (require_sound if thorough else schema.require_current)(source)
    if Rows(source).get(SUMS, version2.OWN_SHELF) is not None:
        raise DamagedError("its rows are of version 2")
    if write_count.stored(Rows(source)) < writes:
        raise DamagedError("the log has lost writes")


def _is_unfit(error: Exception) -> bool:
    return is_damage(error) or isinstance(error, FileNotFoundError)


class DataFolder:
    """`repaired` hears of all damage, with the error that showed it."""

    def __init__(
        self,
        path: Path,
        shelves: Shelves,
        repaired: Callable[[Repair, Exception], None],
        progress: OnProgress,
    ) -> None:
        self.path, self._shelves, self._repaired, self._progress = path, shelves, repaired, progress
        self._lock: FileLock | None = None

    @property
    def database(self) -> Path:
        return database_path(self.path)

    def is_large(self) -> bool:
        return self.database.stat().st_size > CHECKED_AT_ONCE

    def open(self, wait: float) -> sqlite3.Connection:
        """The database, created, mended or converted as need be. Raises if it is unwritable."""
        require_folder(self.path)
        # The lock goes with the folder, if somebody removes that.
        if not (self._lock and Path(self._lock.lock_file).exists()):
            self.release()
            self._lock = sharing.lock(self.database)
        self._finish_replacing()
        if fault := self._fault(wait):
            self.replace(fault)
        if not os.access(self.database, os.W_OK):
            # SQLite would open it anyway, and leave read-only files that outlast the cause.
            raise PermissionError(errno.EACCES, "the database is read-only")
        connection = connect(self.database, "mode=rw", wait)
        try:
            schema.require_current(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA fullfsync = ON")  # On macOS a flush stops at the drive.
            # A write that changes nothing shows at once whether the disk takes writes.
            connection.execute(f"PRAGMA user_version = {schema.VERSION}")
            write_count.note(self.database, write_count.stored(Rows(connection)))
        except TROUBLE:
            connection.close()
            raise
        return connection

    def release(self) -> None:
        """Let another game have the folder."""
        if self._lock:
            self._lock.release()
        self._lock = None

    def note_behind(self) -> None:
        """A move was made that the database lacks. An empty file fits even on a full disk."""
        if self._lock:
            with suppress(OSError):
                beside(self.database, _BEHIND).touch()

    def is_behind(self) -> bool:
        return os.path.lexists(beside(self.database, _BEHIND))

    def note_caught_up(self) -> None:
        with suppress(OSError):
            beside(self.database, _BEHIND).unlink()

    def copy_to_memory(self, wait: float) -> sqlite3.Connection:
        """The database, checked and if need be mended, in memory. No file is touched."""
        require_folder(self.path)
        for _ in range(_READ_TRIES - 1):  # A game may be opening or closing it just now.
            with suppress(*TROUBLE):
                return self._checked_copy(0)
        try:
            return self._checked_copy(wait)
        except TROUBLE as error:
            if not _is_unfit(error):
                raise
            return self.mend_in_memory(error)

    def mend_in_memory(self, fault: Exception) -> sqlite3.Connection:
        copy = connect(None)
        try:
            repair = self._rebuild(copy)
        except TROUBLE:
            copy.close()
            raise
        if repair:
            self._repaired(repair, fault)
        return copy

    def _checked_copy(self, wait: float) -> sqlite3.Connection:
        copy, writes = connect(None), write_count.noted(self.database)
        try:
            with reading(self.database, wait) as source:
                _require_fit(source, writes, thorough=True)
                source.backup(copy)
        except TROUBLE:
            copy.close()
            raise
        return copy

    def _fault(self, wait: float) -> Exception | None:
        """Look before opening to write, which would alter a damaged or a newer file."""
        writes = write_count.noted(self.database)
        try:
            with reading(self.database, wait) as source:
                # A kiosk's watchdog can end a long repair in mid-run, so that is redone now.
                thorough = not self.is_large() or building_was_cut_short(self.database)
                _require_fit(source, writes, thorough=thorough)
        except NewerVersionError:
            raise
        except TROUBLE as error:
            return error if _is_unfit(error) else None
        return None

    def _rebuild(self, into: sqlite3.Connection) -> Repair | None:
        copies = [backup.path for backup in backups.listed(self.path)]
        return rebuild(into, self._shelves, self.database, copies, self._progress)

    def replace(self, fault: Exception) -> None:
        """The old file stays until the new one is whole, so a full disk hides no damage."""
        path = self.database
        sharing.require_unopened(path)
        as_read = sharing.last_changed(path)
        with building(beside(path, "-new")) as fresh:
            repair = self._rebuild(fresh)
            # That took a while, in which an older version may have been started.
            sharing.require_unopened(path)
            if sharing.last_changed(path) != as_read:
                raise OpenElsewhereError("another program has written to the database")
        _set_aside(path, "damaged" if repair else "before-upgrade")
        self._finish_replacing()
        if repair:
            self._repaired(repair, fault)

    def _finish_replacing(self) -> None:
        """It also completes a replacement that a kill cut short."""
        path = self.database
        if beside(path, "-new").exists() and not path.exists():
            _set_aside(path, "damaged")
            rename(beside(path, "-new"), path)
