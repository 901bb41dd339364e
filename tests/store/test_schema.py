import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.daily import Streaks
from game.rules.draft import Draft
from game.rules.records import Period, Statistics
from game.rules.variant import CLASSIC
from game.store import notices, schema
from game.store.store import Store
from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import NOON, contents, database, finished_ids, sql, store_one_game, win

VERSION_1 = Path(__file__).with_name("version-1.db")
"""Made by the first release. It is never made again: later versions must open it."""


def test_a_version_1_database_opens(start, folder):
    shutil.copy(VERSION_1, database(folder))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [])
    assert store.settings.load() == {"theme": "light"}
    assert store.saves.unfinished() == [
        played("1122", steps=700).with_draft(Draft(CLASSIC, "3..."))
    ]
    (best,) = store.rankings.top("classic", Period.WEEK, DAY)
    assert (best.player, best.finished, best.skill) == ("ANN", NOON, 87)
    assert best.round.score.total == 1159
    assert finished_ids(store) == ["ranked", "daily"]
    assert store.records.statistics("classic") == Statistics(1, 1, 2.0, {2: 1})
    assert store.dailies.streaks(DAY) == Streaks(1, 1)
    assert store.matches.unfinished() == match_after("secret:0395 guess:1234 clue:01")
    assert [match.winner for match in store.matches.page(0, 9)] == [1]


def test_a_later_migration_runs_once_on_the_database_and_on_its_backup(folder, monkeypatch):
    store_one_game(folder)
    later = "CREATE TABLE later (x); INSERT INTO later VALUES (1)"
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    for restore in (False, False, True):
        if restore:
            database(folder).unlink()
        with closing(Store.open(folder)) as store:
            assert finished_ids(store) == ["old"]
        assert sql(folder, "SELECT x FROM later") == [(1,)]


def test_a_migration_that_fails_changes_nothing(folder, monkeypatch):
    store_one_game(folder)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "DELETE FROM records; WRONG"])
    with closing(sqlite3.connect(database(folder))) as connection, pytest.raises(sqlite3.Error):
        schema.migrate(connection)
    assert sql(folder, "SELECT id FROM records") == [("old",)]


@pytest.mark.parametrize("killed", [False, True])
def test_a_newer_database_is_left_untouched(folder, tmp_path, killed):
    store_one_game(tmp_path)
    with closing(sqlite3.connect(database(tmp_path))) as newer:
        newer.execute("PRAGMA user_version = 99")
        if not killed:
            newer.close()
        shutil.copytree(tmp_path, folder, dirs_exist_ok=True)
    before = contents(folder)
    with closing(Store.open(folder)) as store:
        win(store, "new")
        assert (store.saving, store.take_notices()) == (False, [notices.NEWER])
        assert finished_ids(store) == ["new"]
    assert contents(folder) == before


def test_a_database_that_a_newer_copy_migrates_is_written_no_more(start, folder):
    store = start()
    sql(folder, "PRAGMA user_version = 99")
    win(store, "new")
    assert (store.saving, store.take_notices()) == (False, [notices.NEWER])
    assert sql(folder, "SELECT id FROM records") == []
