"""Making sure that nothing else is writing to a data folder."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from game.store.engine.errors import AlreadyRunningError, OpenElsewhereError, sqlite_code
from game.store.engine.files import beside, connect

_TAKE_AND_RELEASE = """
    PRAGMA user_version;
    PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; ROLLBACK;
    PRAGMA locking_mode = NORMAL; PRAGMA user_version"""


def lock(database: Path) -> FileLock:
    """Held for the life of the game. The system releases it after a kill."""
    held = FileLock(database.with_name(".lock"))
    try:
        held.acquire(blocking=False)
    except Timeout:
        raise AlreadyRunningError("the game is already running") from None
    return held


def require_unopened(database: Path) -> None:
    """Raise if any connection is open. Older versions hold no lock, so SQLite is asked."""
    # With no index of the log there is no connection, and SQLite would delete an empty file's log.
    if not (beside(database, "-shm").exists() and database.exists() and database.stat().st_size):
        return
    with closing(connect(database, "mode=ro")) as last, closing(connect(database)) as probe:
        try:
            probe.executescript(_TAKE_AND_RELEASE)
        except sqlite3.Error as error:
            if sqlite_code(error) == sqlite3.SQLITE_BUSY:
                raise OpenElsewhereError("another program has the database open") from error
        # Closing the last connection would fold the log into the file, unless that is read-only.
        with suppress(sqlite3.Error):
            last.execute("PRAGMA user_version")


def last_changed(database: Path) -> list[int]:
    """It is different after any write."""
    return [
        path.stat().st_mtime_ns for path in (database, beside(database, "-wal")) if path.exists()
    ]
