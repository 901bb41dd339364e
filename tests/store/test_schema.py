import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.daily import Streaks
from game.rules.draft import Draft
from game.rules.records import Period, Statistics
from game.rules.variant import CLASSIC
from game.store.health import Notice
from game.store.repair import rebuild
from game.store.store import SHELVES, Store
from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import (
    NOON,
    contents,
    database,
    finished_ids,
    full_disk,
    sql,
    store_one_game,
    win,
)

VERSION_1 = Path(__file__).with_name("version-1.db")
VERSION_2 = Path(__file__).with_name("version-2.db")
"""Each is made by its release and never again: later versions must open them."""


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


def test_a_version_2_database_opens(start, folder):
    shutil.copy(VERSION_2, database(folder))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [])
    assert store.settings.load()["theme"] == "light"
    assert (len(store.records.all()), store.records.all()[-1].removed) == (31, True)
    assert len(store.rankings.top("hard", Period.ALL, DAY)) == 1
    assert store.saves.get("classic").guesses == ("1122", "3342")
    assert store.dailies.streaks(DAY) == Streaks(4, 4)
    assert (store.matches.count(), store.matches.unfinished().over) == (1, False)
    assert (store.safes.cracked(), len(store.safes.unfinished())) == (({1: 3}, 0), 1)
    assert (store.runs.all()[0].run.opened, store.runs.unfinished().opened) == (3, 1)
    assert store.figures.between()[DAY]["visits"] == 2


def test_rebuilding_version_2_changes_no_row(folder):
    """Changing a shelf's form, lists or totals needs a new version, or old indexes go stale."""
    shutil.copy(VERSION_2, database(folder))
    query = "SELECT * FROM rows WHERE shelf NOT LIKE 'repairs%' AND shelf NOT IN ('sums', 'writes')"
    before = sql(folder, query)
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as rebuilt:
        assert rebuild(rebuilt, SHELVES, database(folder), []).complete
        assert rebuilt.execute(query).fetchall() == before


def version_1(folder, *statements):
    shutil.copy(VERSION_1, database(folder))
    for statement in statements:
        sql(folder, statement)


def test_version_1_is_converted_once_and_its_file_is_kept(start, folder):
    version_1(folder)
    with closing(Store.snapshot(folder)) as snapshot:
        assert (finished_ids(snapshot), snapshot.take_notices()) == (["ranked", "daily"], [])
    win(start(), "new")
    assert finished_ids(start()) == ["ranked", "daily", "new"]
    (kept,) = folder.glob("before-upgrade*")
    assert kept.read_bytes() == VERSION_1.read_bytes()


def test_a_slot_held_in_version_1_becomes_a_sure_note(start, folder):
    version_1(folder, """UPDATE saves SET body = replace(body, '"3...",[]', '"3...",[0]')""")
    assert start().saves.get("classic").draft.notes.sure == {(0, "3")}


def test_version_1_with_a_garbled_definition_is_mended(start, folder):
    database(folder).write_bytes(VERSION_1.read_bytes().replace(b"NOCASE", b"NOCA\xd3E"))
    store = start()
    assert (store.saving, store.take_notices()) == (True, [Notice.PARTLY_MENDED])
    assert store.settings.load() == {"theme": "light"}


def test_version_1_on_a_full_disk_is_played_from_memory_and_left_as_it_was(folder):
    version_1(folder)
    with full_disk(), closing(Store.open(folder)) as store:
        assert (finished_ids(store), store.saving) == (["ranked", "daily"], False)
    assert database(folder).read_bytes() == VERSION_1.read_bytes()


def test_a_backup_of_version_1_mends_a_database(start, folder):
    (folder / "backups").mkdir()
    shutil.copy(VERSION_1, folder / "backups" / "000001-auto-2026-12-25.db")
    database(folder).write_text("garbage")
    store = start()
    assert finished_ids(store) == ["ranked", "daily"]
    assert store.saves.get("classic").restored


@pytest.mark.parametrize(
    "change", ["player = 'A' || char(0) || 'N'", "number_in_mode = 'one'", "skill = x'ff'"]
)
def test_an_odd_column_in_version_1_costs_nothing(start, folder, change):
    version_1(folder, f"UPDATE records SET {change} WHERE id = 'ranked'")
    store = start()
    win(store, "new")
    assert (store.saving, finished_ids(store)) == (True, ["ranked", "daily", "new"])
    assert all(best.player.isprintable() for best in store.rankings.top("classic", Period.ALL, DAY))


@pytest.mark.parametrize(
    "harm",
    [
        *(f"UPDATE records SET body = {body}" for body in ("'{'", "'[]'", "x'ff00'", "7")),
        "UPDATE records SET finished = 3",
        "DELETE FROM records",
    ],
)
def test_a_bad_row_in_version_1_costs_only_itself_and_is_told(start, folder, harm):
    version_1(folder, f"{harm} WHERE id = 'ranked'")
    store = start()
    assert (finished_ids(store), store.take_notices()) == (["daily"], [Notice.PARTLY_MENDED])
    assert not store.saves.get("classic").restored


def test_version_1_tells_a_removal_from_a_reset_by_what_was_listed_before(start, folder):
    copies = [
        f"""INSERT INTO records SELECT NULL, '{id}', replace(body, '"ranked"', '"{id}"'), player,
        finished, skill, mode, {number}, {listed}, score, guesses, steps, finished_at, day, week
        FROM records WHERE id = 'ranked'"""
        for number, (id, listed) in enumerate([("listed", 1), ("removed", 0)], 2)
    ]
    version_1(folder, "UPDATE records SET listed = 0", *copies)
    store = start()
    records = [store.records.get(id) for id in ("ranked", "listed", "removed")]
    assert [record.removed for record in records] == [False, False, True]
    assert store.rankings.top("classic", Period.ALL, DAY) == [records[1]]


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
        assert (store.saving, store.take_notices()) == (False, [Notice.NEWER])
        assert finished_ids(store) == ["new"]
    assert contents(folder) == before


def test_a_database_that_a_newer_copy_migrates_is_written_no_more(start, folder):
    store = start()
    sql(folder, "PRAGMA user_version = 99")
    win(store, "new")
    assert (store.saving, store.take_notices()) == (False, [Notice.NEWER])
    assert sql(folder, "SELECT key FROM rows WHERE shelf = 'records'") == []
