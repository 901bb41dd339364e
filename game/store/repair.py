"""Making a database afresh from what is intact in a damaged or older one, and in its backups."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.store.database import REPAIRS, create
from game.store.errors import TROUBLE, DamagedError
from game.store.health import Repair
from game.store.rows import Rows, checksum
from game.store.salvage import Salvage, salvage
from game.store.shelf import Shelf, Shelves


def rebuild(into: Connection, shelves: Shelves, path: Path, backups: list[Path]) -> Repair | None:
    """Fill an empty database from a file and its backups, which are given newest first.

    It returns None if nothing was damaged: the file is only outdated, or there has never been one.
    """
    own = salvage(path, shelves)

    @cache
    def backup(path: Path) -> Salvage:
        with suppress(*TROUBLE):
            return salvage(path, shelves)
        return Salvage()

    with into:
        into.execute("BEGIN")
        create(into, shelves)
        rows = Rows(into)
        complete = [_refill(rows, shelf, own, map(backup, backups)) for shelf in shelves]
        repair = None
        if not own.outdated and (backups or path.exists()):
            repair = Repair(date.today(), all(complete))
            REPAIRS.put(rows, repair)
        rows.flush()
    return repair


def _refill(rows: Rows, shelf: Shelf[Any], own: Salvage, backups: Iterable[Salvage]) -> bool:
    """Whether the shelf is now exactly as it was before the damage."""
    intact = own.bodies[shelf.name]
    bodies = dict(intact)
    for backup in () if own.is_whole(shelf.name) else backups:
        bodies = backup.bodies[shelf.name] | bodies
        if backup.is_whole(shelf.name):
            break
    things, total = [], 0
    for key, body in bodies.items():
        with suppress(DamagedError):
            number, thing = shelf.decode(body)
            if shelf.restored and key not in intact:
                thing = shelf.restored(thing)
                body = shelf.encode(number, thing)
            things.append((number, thing))
            total += checksum(shelf.name, key, body)
    for number, thing in sorted(things, key=lambda pair: pair[0]):
        shelf.insert(rows, number, thing)
    return total == own.sums.get(shelf.name)
