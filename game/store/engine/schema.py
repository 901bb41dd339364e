"""The one table, and the format's version."""

import sqlite3

from game.store.engine.errors import DamagedError, NewerVersionError

VERSION = 3
_TABLE = """CREATE TABLE rows (
    shelf TEXT, key TEXT, body TEXT, checksum INTEGER, PRIMARY KEY (shelf, key)) WITHOUT ROWID"""


def create(connection: sqlite3.Connection) -> None:
    connection.execute(_TABLE)
    connection.execute(f"PRAGMA user_version = {VERSION}")


def version(connection: sqlite3.Connection) -> int:
    """Raises if it is later than this game knows."""
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    if found > VERSION:
        raise NewerVersionError("it was written by a newer version of Codebreaker")
    return int(found)


def definitions(connection: sqlite3.Connection) -> dict[str, str]:
    """Each table's name and SQL."""
    try:
        return dict(connection.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
    except (UnicodeDecodeError, sqlite3.OperationalError) as error:
        # SQLite's complaint about a garbled schema quotes it, so it may not even be text.
        if getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) != sqlite3.SQLITE_ERROR:
            raise
        raise DamagedError("the schema is garbled") from error


def require_current(connection: sqlite3.Connection) -> None:
    """Raise unless it has this version's table. It reads no rows, so it is quick."""
    if version(connection) != VERSION or definitions(connection).get("rows") != _TABLE:
        raise DamagedError(f"it is not a database of version {VERSION}")


def require_sound_pages(connection: sqlite3.Connection) -> None:
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise DamagedError(verdict)
