"""Telling when SQLite's log has lost writes.

SQLite takes a damaged log for one cut short by a power cut, and drops the rest without a word.
So flushed writes are counted both in the database and in a small file beside it.
"""

from contextlib import suppress
from pathlib import Path

from game.store.engine.files import beside
from game.store.engine.rows import Rows

_ROW = ("writes", "flushed")


def add_one(rows: Rows) -> None:
    rows.add(*_ROW, 1)


def stored(rows: Rows) -> int:
    return int(rows.get(*_ROW) or 0)


def note(path: Path, count: int) -> None:
    """Call it after the commit. It is not flushed: a count that lags raises no alarm."""
    counter = beside(path, "-count")
    # Written over in place: ext4 would flush a file that is emptied and filled again.
    with suppress(OSError), counter.open("r+b" if counter.exists() else "wb") as file:
        file.write(b"%20d" % count)


def noted(path: Path) -> int:
    """How many writes the database must hold, if it has a log. Call it before reading that."""
    try:
        return int(beside(path, "-count").read_bytes()) if beside(path, "-wal").exists() else 0
    except (OSError, ValueError):
        return 0
