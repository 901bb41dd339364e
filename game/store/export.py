"""Reading a data folder's history from outside the game, without touching the folder."""

from contextlib import closing
from pathlib import Path
from sqlite3 import Connection

from game.rules.records import Record
from game.store.files import TROUBLE
from game.store.opening import Notify, backup_to_memory, copy_to_memory
from game.store.records import select
from game.store.schema import is_damage

_WAIT = 2.0


class ExportError(Exception):
    """The database is there but cannot be read. The message says why."""


def _records(copy: Connection) -> list[Record]:
    with closing(copy):
        return list(select(copy, "ORDER BY number"))


def read_history(folder: Path, notify: Notify) -> list[Record]:
    """Every finished round, oldest first; from the latest backup if the database is damaged."""
    try:
        return _records(copy_to_memory(folder, _WAIT, notify))
    except TROUBLE as error:
        if not is_damage(error):
            raise ExportError(getattr(error, "strerror", None) or str(error)) from None
    return _records(backup_to_memory(folder, notify))
