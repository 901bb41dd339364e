"""Text under keys, where damage cannot pass for good data.

A row's checksum shows that it has changed. The sum of a shelf's checksums, kept in a row of its
own, shows that a row has gone.
"""

import zlib
from collections import Counter
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from game.store.engine import schema
from game.store.engine.errors import DamagedError

SUMS = "sums"
SELECT = "SELECT shelf, key, body, checksum FROM rows"
_MOST_PENDING = 10_000


def checksum(shelf: str, key: str, body: str) -> int:
    return zlib.crc32(f"{shelf}\n{key}\n{body}".encode())


def is_intact(row: tuple[Any, ...]) -> bool:
    shelf, key, body, stored = row
    texts = type(shelf) is type(key) is type(body) is str
    return texts and checksum(shelf, key, body) == stored


def _checked(row: tuple[Any, ...]) -> tuple[str, str, str, int]:
    if not is_intact(row):
        raise DamagedError("a row does not match its checksum")
    return row


def require_sound(connection: Connection) -> None:
    """Raise unless every page and row is as it was written. It reads the whole file."""
    schema.require_current(connection)
    schema.require_sound_pages(connection)
    balance: Counter[str] = Counter()
    for shelf, key, body, stored in map(_checked, connection.execute(SELECT)):
        if shelf == SUMS:
            balance[key] -= int(body)
        else:
            balance[shelf] += stored
    if not balance or any(balance.values()):
        raise DamagedError("rows are missing")


class Rows:
    """One transaction's view. Writes are gathered until `flush`, as many fall on one row."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._pending: dict[tuple[str, str], str | None] = {}

    def get(self, shelf: str, key: str) -> str | None:
        if (shelf, key) in self._pending:
            return self._pending[shelf, key]
        return self._stored(shelf, key)

    def put(self, shelf: str, key: str, body: str | None) -> None:
        """A body of None deletes the row."""
        self._pending[shelf, key] = body
        if len(self._pending) > _MOST_PENDING:
            self.flush()

    def add(self, shelf: str, key: str, amount: int) -> int:
        """Add to a whole number that starts at 0, and return the new one."""
        total = int(self.get(shelf, key) or 0) + amount
        self.put(shelf, key, str(total) if total else None)
        return total

    def between(
        self, shelf: str, first: str, last: str, limit: int = -1
    ) -> Iterator[tuple[str, str]]:
        """Keys and bodies, in order of key."""
        self.flush()
        query = f"{SELECT} WHERE shelf = ? AND key BETWEEN ? AND ? ORDER BY key LIMIT ?"
        found = self._connection.execute(query, (shelf, first, last, limit)).fetchall()
        return ((key, body) for _, key, body, _ in map(_checked, found))

    def open_shelf(self, shelf: str) -> None:
        """Give a new shelf its sum, so that being empty can be told from being lost."""
        self._write(SUMS, shelf, "0")

    def flush(self) -> None:
        changes: Counter[str] = Counter()
        for (shelf, key), body in self._pending.items():
            if (old := self._stored(shelf, key)) != body:
                changes[shelf] -= 0 if old is None else checksum(shelf, key, old)
                changes[shelf] += self._write(shelf, key, body)
        self._pending.clear()
        for shelf, change in changes.items():
            self._write(SUMS, shelf, str(int(self._stored(SUMS, shelf) or 0) + change))

    def _stored(self, shelf: str, key: str) -> str | None:
        query = f"{SELECT} WHERE shelf = ? AND key = ?"
        row = self._connection.execute(query, (shelf, key)).fetchone()
        return None if row is None else _checked(row)[2]

    def _write(self, shelf: str, key: str, body: str | None) -> int:
        if body is None:
            self._connection.execute("DELETE FROM rows WHERE shelf = ? AND key = ?", (shelf, key))
            return 0
        row = (shelf, key, body, checksum(shelf, key, body))
        self._connection.execute("INSERT OR REPLACE INTO rows VALUES (?, ?, ?, ?)", row)
        return row[3]
