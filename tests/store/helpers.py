"""Ways to set up, look at and harm a data folder."""

import os
import sqlite3
from contextlib import closing, contextmanager
from datetime import datetime, timedelta, timezone

import pytest

from game.rules.round import Round
from game.store.engine.database import Database, empty
from game.store.games.owners import FIRST_PLAYER
from game.store.store import SHELVES, Store
from tests.rules.samples import played

NOON = datetime(2026, 12, 25, 12, tzinfo=timezone(timedelta(hours=-8)))
"""A Friday."""

_NOBODY = 65534


def in_memory():
    return Store(Database(empty(SHELVES)))


def database(folder):
    return folder / "codebreaker.db"


def contents(folder):
    """Every path with its bytes, less those that are locked: reading them may fail or unlock.

    The folder's own lock is left out, as Windows deletes it on release and Linux keeps it.
    """
    return {
        path: path.is_file() and not path.name.endswith("-shm") and path.read_bytes()
        for path in folder.rglob("*")
        if not path.name.endswith(".lock")
    }


def sql(folder, statement):
    with closing(sqlite3.connect(database(folder), isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def link(path, target):
    try:
        path.symlink_to(target)
    except OSError:
        pytest.skip("needs the right to make links")
    if not path.is_symlink():
        pytest.skip("needs links")


def spoil(folder, shelf, key):
    """Change one row as a flipped bit would, behind its checksum's back."""
    where = f"shelf = '{shelf}' AND key = '{key}'"
    assert sql(folder, f"UPDATE rows SET body = replace(body, '1', '3') WHERE {where} RETURNING 1")


def own(store):
    return store.player(FIRST_PLAYER)


def rounds(store):
    return own(store).games(Round)


def save(store, game):
    own(store).games(type(game)).save(game, "YOU", NOON)
    return game


def finish(store, game, player="YOU", at=NOON):
    return own(store).games(type(game)).finish(game, player, at)


def finished_ids(store):
    """Oldest first."""
    return [record.game.id for record in store.records(Round)]


def win(store, id):
    return finish(store, played("1234", id=id))


def store_one_game(folder):
    """Leave a finished game, "old", an unfinished one and a backup of both."""
    with closing(Store.open(folder)) as store:
        win(store, "old")
        save(store, played("1122", id="open"))


@contextmanager
def full_disk():
    """No file of this process can take another byte."""
    resource = pytest.importorskip("resource", reason="needs a limit on file sizes")
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))


@contextmanager
def read_only(folder):
    """Permissions do not stop root, so root acts as nobody for the while."""
    if not hasattr(os, "seteuid"):
        pytest.skip("needs POSIX permissions")
    user = os.geteuid()
    modes = {path: path.stat().st_mode for path in (folder, *folder.rglob("*"))}
    for path in modes:
        path.chmod(0o555)
    os.seteuid(user or _NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)
