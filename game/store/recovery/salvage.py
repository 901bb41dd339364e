"""Reading all that can be trusted in a database file, however damaged, of any version so far."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from game.store.engine import schema, write_count
from game.store.engine.errors import DamagedError, is_damage, sqlite_code
from game.store.engine.files import reading
from game.store.engine.rows import SELECT, SUMS, Rows, checksum, is_intact
from game.store.engine.shelf import UNREADABLE, Shelves
from game.store.milestones import MILESTONES
from game.store.recovery import version1, version2

_WAIT = 2.0
_UNKNOWN = -1  # No shelf has this sum.


OnRow = Callable[[], None]
"""Called for each row, so that the game can answer meanwhile."""


class Found(NamedTuple):
    """A row's body in today's form, and the checksum that it was stored with."""

    body: str
    checksum: int


@dataclass
class Salvage:
    """Each shelf's intact rows by key, and the sum that its checksums should have, if known."""

    rows: defaultdict[str, dict[str, Found]] = field(default_factory=lambda: defaultdict(dict))
    sums: dict[str, int] = field(default_factory=dict)
    outdated: bool = False

    def sum(self, shelf: str) -> int:
        return sum(found.checksum for found in self.rows[shelf].values())

    def is_whole(self, shelf: str) -> bool:
        return self.sum(shelf) == self.sums.get(shelf)


def salvage(path: Path, shelves: Shelves, on_row: OnRow) -> Salvage:
    """Raises only for a newer version, or if the disk or a lock keeps the file from being read."""
    found = Salvage()
    writes = write_count.noted(path)
    try:
        with reading(path, _WAIT) as connection:
            # With this, SQLite reads a file that is shorter than its header says.
            connection.execute("PRAGMA writable_schema = ON")
            version, tables = schema.version(connection), schema.definitions(connection)
            if "rows" in tables:
                _read_rows(connection, shelves, found, on_row)
                if write_count.stored(Rows(connection)) < writes:
                    found.sums.clear()
            elif version == 1:
                _read_version_1(connection, shelves, found, on_row)
    except (FileNotFoundError, UnicodeDecodeError):  # SQLite quotes a garbled name as it is.
        pass
    except sqlite3.Error as error:
        if not _blames_the_file(error):
            raise
    return found


def _blames_the_file(error: sqlite3.Error) -> bool:
    """A plain error is a table or a column whose name is garbled."""
    return is_damage(error) or sqlite_code(error) == sqlite3.SQLITE_ERROR


def _reachable(connection: sqlite3.Connection, query: str, *values: str) -> Iterator[Any]:
    """The rows of a query ending in ORDER BY: from each end as far as the first bad page."""
    for direction in ("ASC", "DESC"):
        try:
            yield from connection.execute(f"{query} {direction}", values)
            return
        except sqlite3.Error as error:
            if not _blames_the_file(error):
                raise


def _intact(
    connection: sqlite3.Connection, shelf: str, on_row: OnRow
) -> Iterator[tuple[str, Found]]:
    for row in _reachable(connection, f"{SELECT} WHERE shelf = ? ORDER BY key", shelf):
        on_row()
        if is_intact(row) and row[0] == shelf:
            yield row[1], Found(*row[2:])


def _read_rows(
    connection: sqlite3.Connection, shelves: Shelves, found: Salvage, on_row: OnRow
) -> None:
    sums = {shelf: int(row.body) for shelf, row in _intact(connection, SUMS, on_row)}
    # The sums have checksums, which the version number lacks.
    has_todays = MILESTONES.name in sums
    found.outdated = version2.OWN_SHELF in sums or (
        schema.version(connection) == 2 and not has_todays
    )
    if not found.outdated:
        found.rows.update({s.name: dict(_intact(connection, s.name, on_row)) for s in shelves})
        found.sums = sums
        return
    found.sums = {shelf.name: 0 for shelf in shelves}
    for old, (shelf, _) in version2.SHELVES.items():
        found.sums[shelf] = sums.get(old, _UNKNOWN)
        for old_key, row in _intact(connection, old, on_row):
            with suppress(*UNREADABLE):
                key, body = version2.convert(old, old_key, row.body)
                found.rows[shelf][key] = Found(body, row.checksum)


def _read_version_1(
    connection: sqlite3.Connection, shelves: Shelves, found: Salvage, on_row: OnRow
) -> None:
    """It has no checksums, so sound pages and rows that make sense are all there is to go by."""

    def select(query: str) -> Iterator[Any]:
        for row in _reachable(connection, query):
            on_row()
            yield row

    bodies, doubtful = version1.convert(select, from_backup=version1.is_backup(connection))
    for shelf, by_key in bodies.items():
        found.rows[shelf] = {k: Found(body, checksum(shelf, k, body)) for k, body in by_key.items()}
    schema.require_sound_pages(connection)
    if not schema.definitions(connection).keys() >= version1.TABLES:
        raise DamagedError("tables are missing")
    found.sums = {s.name: found.sum(s.name) for s in shelves if s.name not in doubtful}
    found.outdated = True
