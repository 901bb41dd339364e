"""Transactions on shelves, and notices for the player."""

import sqlite3
from collections import deque
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from game.store.engine import schema, write_count
from game.store.engine.files import connect
from game.store.engine.health import Health, Notice, Repair
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf, Shelves

T = TypeVar("T")
P = ParamSpec("P")
Work = Callable[Concatenate[Rows, P], T]
"""It may run again on another connection, so it must change nothing outside the database."""

Transaction = Callable[[sqlite3.Connection], T]

REPAIRS = Shelf[Repair](
    "repairs",
    key=lambda repair: "latest",
    load=lambda fields: Repair(date.fromisoformat(fields["day"]), fields["complete"]),
)


def create(into: sqlite3.Connection, shelves: Shelves) -> None:
    """Give an empty database its table and its empty shelves."""
    schema.create(into)
    for shelf in shelves:
        Rows(into).open_shelf(shelf.name)


def _read(connection: sqlite3.Connection, work: Work[[], T]) -> T:
    with connection:
        connection.execute("BEGIN")
        return work(Rows(connection))


def commit(connection: sqlite3.Connection, work: Work[[], T], *, flush: bool) -> T:
    connection.execute(f"PRAGMA synchronous = {'FULL' if flush else 'NORMAL'}")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        rows = Rows(connection)
        result = work(rows)
        if flush:
            write_count.add_one(rows)
        rows.flush()
    return result


def empty(shelves: Shelves) -> sqlite3.Connection:
    connection = connect(None)
    create(connection, shelves)
    return connection


class Database:
    """A database with no file, which lasts until it is closed. Use it from one thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._notices: deque[Notice] = deque()
        self.trouble: Notice | None = None
        self.before_flush: Callable[[], None] = lambda: None

    def read(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return self._run(lambda disk: _read(disk, lambda rows: work(rows, *args, **kwargs)))

    def write(self, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One transaction. It survives a power cut, and is made up for if the disk fails."""
        self.before_flush()
        return self._change(lambda rows: work(rows, *args, **kwargs), None)

    def write_unflushed(self, what: str, work: Work[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """One transaction that survives a kill, but does not wait for the disk.

        If the disk fails, only the latest for each `what` is made up for.
        """
        return self._change(lambda rows: work(rows, *args, **kwargs), what)

    def notify(self, notice: Notice) -> None:
        if notice not in tuple(self._notices):
            self._notices.append(notice)

    def take_notices(self) -> list[Notice]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    def health(self) -> Health:
        return Health(repair=self.read(REPAIRS.get, "latest"))

    def backup(self) -> Path | None:
        return None

    def close(self) -> None:
        self._connection.close()

    def _run(self, transaction: Transaction[T]) -> T:
        return transaction(self._connection)

    def _change(self, work: Work[[], T], unflushed: str | None) -> T:
        return self._run(lambda connection: commit(connection, work, flush=unflushed is None))
