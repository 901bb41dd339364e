"""What can go wrong with a database, and whose fault it is."""

import sqlite3

TROUBLE = (sqlite3.Error, OSError)
"""Everything that a disk, a lock or a bad file can raise."""


class NewerVersionError(sqlite3.DatabaseError):
    """The database was written by a later version of the game."""


class DamagedError(sqlite3.DatabaseError):
    """The file is not a whole database of this game."""


class InUseError(OSError):
    """Something else may write to the data folder."""


class AlreadyRunningError(InUseError):
    """Another start of the game has the folder."""


class OpenElsewhereError(InUseError):
    """The database needs replacing, but an older version or another program has it open."""


def sqlite_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_damage(error: Exception) -> bool:
    """Whether an error blames the file's contents, and not the disk or a lock."""
    codes = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG)
    return isinstance(error, DamagedError) or sqlite_code(error) in codes
