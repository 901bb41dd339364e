"""Damage is always told, and mended from what is intact and from the backups."""

import random
import shutil
from contextlib import closing
from datetime import date

import pytest

from game.rules.records import DayState, Period
from game.store.engine.health import Notice, Repair
from game.store.engine.rows import Rows
from game.store.games.rounds import statistics
from game.store.recovery import folder as folder_module
from game.store.store import Store
from scripts import damage_test
from tests.rules.samples import DAY, played
from tests.store.helpers import (
    database,
    finish,
    finished_ids,
    link,
    own,
    rounds,
    save,
    spoil,
    sql,
    store_one_game,
    win,
)

HARMS = {
    "empty": lambda data: b"",
    "header only": lambda data: data[:100],
    "garbage": lambda data: random.Random(1).randbytes(len(data)),
    "garbled schema": lambda data: data.replace(b"CREATE TABLE", b"CREATE \xffABLE"),
    "garbled column": lambda data: data.replace(b"body TEXT", b"bony TEXT"),
    "garbled format": lambda data: data[:47] + b"\x63" + data[48:],
    "zeros": lambda data: bytes(len(data)),
    "garbage after page one": lambda data: data[:4096] + b"\xa5" * (len(data) - 4096),
}


@pytest.fixture
def large(monkeypatch):
    """Every database counts as too large to be checked before it is used."""
    monkeypatch.setattr(folder_module, "CHECKED_AT_ONCE", 0)


def drop_backups(folder):
    shutil.rmtree(folder / "backups")


def test_a_first_start_makes_the_folder_and_says_nothing(folder):
    with closing(Store.open(folder / "new" / "deeper")) as store:
        assert (store.saving, store.take_notices(), store.health().repair) == (True, [], None)


@pytest.mark.parametrize("harm", HARMS.values(), ids=HARMS)
def test_a_ruined_file_is_set_aside_and_the_backup_restored(start, folder, harm):
    store_one_game(folder)
    damaged = harm(database(folder).read_bytes())
    database(folder).write_bytes(damaged)
    store = start()
    assert (store.saving, store.take_notices()) == (True, [Notice.PARTLY_MENDED])
    assert (folder / "damaged-1.db").read_bytes() == damaged
    assert rounds(store).record("old").game.ranked
    assert rounds(store).unfinished() == [played("1122", id="open", restored=True)]
    win(store, "new")
    again = start()
    assert (finished_ids(again), again.take_notices()) == (["old", "new"], [])
    assert again.health().repair == Repair(date.today(), complete=False)


@pytest.mark.parametrize("gone", [False, True], ids=["changed", "gone"])
def test_one_bad_row_comes_from_the_backup_and_later_games_stay(start, folder, tmp_path, gone):
    store_one_game(folder)
    shutil.move(folder / "backups", tmp_path)
    with closing(Store.open(folder)) as store:
        win(store, "not backed up")
    drop_backups(folder)
    shutil.move(tmp_path / "backups", folder)
    sql(folder, "DELETE FROM rows WHERE key = 'old'") if gone else spoil(folder, "rounds", "old")
    store = start()
    assert (finished_ids(store), store.take_notices()) == (
        ["old", "not backed up"],
        [Notice.MENDED],
    )
    assert rounds(store).saved("classic").rankable


def test_with_no_backup_one_bad_row_costs_only_itself(start, folder):
    with closing(Store.open(folder)) as store:
        for id in ("first", "bad", "last"):
            win(store, id)
    drop_backups(folder)
    spoil(folder, "rounds", "bad")
    store = start()
    assert store.take_notices() == [Notice.PARTLY_MENDED]
    assert [record.game.id for record in rounds(store).page(0, 2)] == ["last", "first"]
    assert len(store.leaderboard.top("classic", Period.ALL, DAY)) == 2
    assert statistics(rounds(store), "classic").played == 2


def test_a_row_that_has_its_checksum_but_makes_no_sense_costs_only_itself(start, folder):
    store = start()
    win(store, "good")
    store._database.write(Rows.put, "rounds", "odd", "[2,7]")
    assert (finished_ids(store), store.take_notices()) == (["good"], [Notice.PARTLY_MENDED])


def test_a_lost_daily_gives_no_second_go(start, folder):
    with closing(Store.open(folder)) as store:
        save(store, played("1111", daily=DAY))
    drop_backups(folder)
    spoil(folder, "rounds saves", f"1 daily:{DAY}")
    store = start()
    assert own(store).dailies.state(DAY) is DayState.FAILED
    assert finish(store, played("1234", id="second", daily=DAY)).game.practice


def test_a_lost_mark_of_a_spent_date_comes_back_from_its_game(start, folder):
    with closing(Store.open(folder)) as store:
        finish(store, played("1234", daily=DAY))
    drop_backups(folder)
    spoil(folder, "dailies", f"1 {DAY}")
    dailies = own(start()).dailies
    assert (dailies.state(DAY), dailies.streaks(DAY).best) == (DayState.CRACKED, 1)


def test_a_game_finished_since_the_backup_does_not_come_back_unfinished(start, folder):
    store_one_game(folder)
    with closing(Store.open(folder)) as store:
        finish(store, played("1122", "1234", id="open"))
    sql(folder, "UPDATE rows SET body = '1' WHERE shelf = 'sums' AND key = 'rounds saves'")
    store = start()
    assert store.take_notices() == [Notice.PARTLY_MENDED]
    assert (rounds(store).unfinished(), rounds(store).saved("classic")) == ([], None)
    save(store, played(id="next"))
    assert rounds(store).record("open").game.cracked


def test_with_no_backup_it_starts_afresh_and_keeps_every_damaged_file(folder):
    for text in ("first", "second"):
        database(folder).write_text(text)
        with closing(Store.open(folder)) as store:
            assert (store.saving, store.take_notices()) == (True, [Notice.PARTLY_MENDED])
    assert [path.read_text() for path in sorted(folder.glob("damaged*.db"))] == ["first", "second"]


def test_the_log_of_an_emptied_database_is_kept_with_it(start, folder):
    database(folder).touch()
    (folder / "codebreaker.db-wal").write_text("recent games")
    start()
    assert (folder / "damaged-1.db-wal").read_text() == "recent games"


def test_a_log_that_has_lost_a_flushed_game_is_told(start, folder, tmp_path):
    store_one_game(folder)
    win(start(), "in the log")
    copy = shutil.copytree(
        folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm", ".lock")
    )
    log = copy / "codebreaker.db-wal"
    log.write_bytes(log.read_bytes()[:-512] + b"\xa5" * 512)
    for opened in (Store.snapshot, Store.open):
        with closing(opened(copy)) as store:
            assert (finished_ids(store), store.take_notices()) == (["old"], [Notice.PARTLY_MENDED])


def test_a_damaged_backup_is_passed_over(start, folder):
    store_one_game(folder)
    (folder / "backups" / "000002-auto-2026-12-25.db").write_text("garbage")
    database(folder).unlink()
    assert finished_ids(start()) == ["old"]


def test_a_linked_database_is_mended_where_it_really_is(start, folder, tmp_path):
    store_one_game(tmp_path)
    link(database(folder), database(tmp_path))
    sql(tmp_path, "PRAGMA user_version = 0")
    assert (start().take_notices(), database(folder).is_symlink()) == ([Notice.MENDED], True)


def test_a_kill_between_the_old_file_and_the_new_loses_nothing(start, folder):
    store_one_game(folder)
    drop_backups(folder)
    database(folder).rename(folder / "codebreaker.db-new")
    assert finished_ids(start()) == ["old"]


def test_damage_met_in_the_middle_of_a_run_is_mended(start, folder):
    store_one_game(folder)
    store = start()
    spoil(folder, "rounds", "old")
    assert rounds(store).record("old").game == played("1234", id="old")
    win(store, "new")
    assert (store.take_notices(), store.saving) == ([Notice.MENDED], True)
    assert finished_ids(start()) == ["old", "new"]


def test_a_large_database_is_checked_in_the_background(start, folder, large):
    store_one_game(folder)
    sql(folder, "DELETE FROM rows WHERE key = 'old'")
    store = start()
    store._database._backups._checking.join()
    assert (store.take_notices(), finished_ids(store)) == ([Notice.MENDED], ["old"])


def test_damage_is_never_backed_up(start, folder):
    store_one_game(folder)
    store = start()
    spoil(folder, "rounds", "old")
    assert store.backup() is None
    assert (store.take_notices(), len(list(folder.glob("backups/*.db")))) == ([Notice.MENDED], 1)
    assert store.backup()


def test_a_folder_deleted_in_the_middle_of_a_run_is_made_again(start, folder):
    store = start()
    shutil.rmtree(folder, ignore_errors=True)
    win(store, "after")
    assert finished_ids(start()) == ["after"]


def test_seeded_damage_is_never_silent(folder):
    outcomes = damage_test.run(folder, damages=24, seed=1)
    assert not outcomes.keys() & damage_test.FAULTS
    assert outcomes[damage_test.Outcome.MENDED] and outcomes[damage_test.Outcome.LOSS_TOLD]
