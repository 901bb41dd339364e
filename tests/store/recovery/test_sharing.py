"""Only one game writes to a folder, and none replaces a database that is open."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.store.engine.errors import AlreadyRunningError, OpenElsewhereError
from game.store.engine.health import Notice
from game.store.store import Store
from scripts import kill_test
from tests.store.helpers import (
    contents,
    database,
    finished_ids,
    rounds,
    spoil,
    store_one_game,
    win,
)


def older_version(folder):
    """A connection as a running game of version 1 holds it, with its latest write in the log."""
    connection = sqlite3.connect(database(folder), isolation_level=None)
    connection.execute("PRAGMA journal_mode = WAL")
    connection.execute("UPDATE records SET player = 'LATER'")
    return closing(connection)


@pytest.fixture
def version_1(folder):
    shutil.copy(Path(__file__).parents[1] / "version-1.db", database(folder))


def test_a_second_start_changes_nothing_and_a_text_command_still_reads(start, folder):
    win(start(), "won")
    before = contents(folder)
    with pytest.raises(AlreadyRunningError):
        Store.open(folder)
    with closing(Store.snapshot(folder)) as snapshot:
        assert finished_ids(snapshot) == ["won"]
    assert contents(folder) == before


def test_a_killed_game_leaves_no_lock(start, folder):
    player = kill_test.start_player(folder, seed=1)
    player.stdout.readline()
    kill_test.kill(player)
    assert start().saving


def test_a_database_that_an_older_version_has_open_is_not_upgraded(start, folder, version_1):
    with older_version(folder):
        before = contents(folder)
        with pytest.raises(OpenElsewhereError):
            Store.open(folder)
        assert contents(folder) == before
    assert rounds(start()).record("ranked").player == "LATER"


def test_nor_is_one_that_it_wrote_to_during_the_upgrade(start, folder, version_1):
    def interfere(done):
        if done > 0.9:
            with older_version(folder):
                pass

    with pytest.raises(OpenElsewhereError):
        Store.open(folder, progress=interfere)
    assert rounds(start()).record("ranked").player == "LATER"


def test_what_a_killed_older_version_left_is_upgraded_and_kept(folder, version_1, tmp_path):
    with older_version(folder):
        killed = shutil.copytree(folder, tmp_path / "killed")
    log = (killed / "codebreaker.db-wal").read_bytes()
    with closing(Store.open(killed)) as store:
        assert (rounds(store).record("ranked").player, store.take_notices()) == ("LATER", [])
    assert (killed / "before-upgrade-1.db-wal").read_bytes() == log


def test_a_repair_in_mid_run_waits_for_another_program_and_loses_nothing(start, folder):
    store_one_game(folder)
    store = start()
    with closing(sqlite3.connect(database(folder))) as other:
        other.execute("SELECT * FROM rows").fetchall()
        spoil(folder, "rounds", "old")
        assert finished_ids(store) == ["old"]
        win(store, "new")
        assert Notice.BUSY in store.take_notices()
        assert not list(folder.glob("damaged*"))
    assert finished_ids(start()) == ["old", "new"]
