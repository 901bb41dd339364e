"""Reading all that can be trusted in a database file, however damaged, of any version so far."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from game.store import schema, version1, write_count
from game.store.errors import DamagedError, is_damage, sqlite_code
from game.store.files import reading
from game.store.rows import SELECT, SUMS, Rows, checksum, is_intact
from game.store.shelf import Shelves

_WAIT = 2.0


@dataclass
class Salvage:
    """Each shelf's intact bodies by key, and the sum that its checksums should have, if known.

    `outdated` means that the file is of an earlier version and has nothing else wrong with it.
    """

    bodies: defaultdict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))
    sums: dict[str, int] = field(default_factory=dict)
    outdated: bool = False

    def sum(self, shelf: str) -> int:
        return sum(checksum(shelf, key, body) for key, body in self.bodies[shelf].items())

    def is_whole(self, shelf: str) -> bool:
        return self.sum(shelf) == self.sums.get(shelf)


def salvage(path: Path, shelves: Shelves) -> Salvage:
    """Raises only for a newer version, or if the disk or a lock keeps the file from being read."""
    found = Salvage()
    writes = write_count.noted(path)
    try:
        with reading(path, _WAIT) as connection:
            # With this, SQLite reads a file that is shorter than its header says.
            connection.execute("PRAGMA writable_schema = ON")
            version, tables = schema.version(connection), schema.definitions(connection)
            if "rows" in tables:
                _read_rows(connection, shelves, found)
                if write_count.stored(Rows(connection)) < writes:
                    found.sums.clear()
            elif version == 1:
                _read_version_1(connection, shelves, found)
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


def _read_rows(connection: sqlite3.Connection, shelves: Shelves, found: Salvage) -> None:
    for name in (*(shelf.name for shelf in shelves), SUMS):
        rows = _reachable(connection, f"{SELECT} WHERE shelf = ? ORDER BY key", name)
        for shelf, key, body, _ in filter(is_intact, rows):
            found.bodies[shelf][key] = body
    found.sums = {shelf: int(total) for shelf, total in found.bodies[SUMS].items()}


def _read_version_1(connection: sqlite3.Connection, shelves: Shelves, found: Salvage) -> None:
    """It has no checksums, so sound pages and rows that make sense are all there is to go by."""
    bodies, doubtful = version1.convert(lambda query: list(_reachable(connection, query)))
    found.bodies.update(bodies)
    schema.require_sound_pages(connection)
    if not schema.definitions(connection).keys() >= version1.TABLES:
        raise DamagedError("tables are missing")
    found.sums = {s.name: found.sum(s.name) for s in shelves if s.name not in doubtful}
    found.outdated = not doubtful
