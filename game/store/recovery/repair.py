"""Making a database afresh from what is intact in a damaged or older one, and in its backups."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import date
from functools import cache
from pathlib import Path
from sqlite3 import Connection
from typing import Any

from game.store.engine.database import REPAIRS, create
from game.store.engine.errors import TROUBLE, DamagedError
from game.store.engine.health import Repair
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf, Shelves, arrival
from game.store.recovery.salvage import Found, Salvage, salvage

OnProgress = Callable[[float], None]
"""Is told how much is done, from 0 to 1, many times a second."""


def rebuild(
    into: Connection, shelves: Shelves, path: Path, backups: list[Path], progress: OnProgress
) -> Repair | None:
    """Fill an empty database from a file and its backups, which are given newest first.

    It returns None if nothing was damaged: the file is only outdated, or there has never been one.
    """
    done = 0.0

    def on_row() -> None:
        progress(done)

    @cache
    def backup(path: Path) -> Salvage:
        with suppress(*TROUBLE):
            return salvage(path, shelves, on_row)
        return Salvage()

    own = salvage(path, shelves, on_row)
    gathered = {shelf: _gather(shelf.name, own, map(backup, backups)) for shelf in shelves}
    count = sum(map(len, gathered.values()))

    def step() -> None:
        nonlocal done
        done += 1 / count
        on_row()

    with into:
        into.execute("BEGIN")
        create(into, shelves)
        rows = Rows(into)
        complete = [_refill(rows, shelf, own, gathered[shelf], step) for shelf in shelves]
        upgraded = own.outdated and all(complete) and all(own.is_whole(s.name) for s in shelves)
        repair = None
        if not upgraded and (backups or path.exists()):
            repair = Repair(date.today(), all(complete))
            REPAIRS.put(rows, repair)
        rows.flush()
    return repair


def _gather(shelf: str, own: Salvage, backups: Iterable[Salvage]) -> dict[str, Found]:
    """A shelf's intact rows, with what is missing from the newest backup that has it."""
    found = dict(own.rows[shelf])
    for backup in () if own.is_whole(shelf) else backups:
        found = backup.rows[shelf] | found
        if backup.is_whole(shelf):
            break
    return found


def _refill(
    rows: Rows, shelf: Shelf[Any], own: Salvage, found: dict[str, Found], step: Callable[[], None]
) -> bool:
    """Whether the shelf is now exactly as it was before the damage."""
    total = 0
    for key, (body, checksum) in sorted(found.items(), key=lambda row: arrival(row[1].body)):
        step()
        with suppress(DamagedError):
            number, stored = shelf.decode(body)
            from_backup = key not in own.rows[shelf.name]
            thing = shelf.restored(stored) if shelf.restored and from_backup else stored
            shelf.insert(rows, number, thing)
            shelf.implies(rows, thing)
            total += checksum if thing == stored else 0
    return total == own.sums.get(shelf.name)
