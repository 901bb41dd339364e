"""With a full, read-only or locked disk the game plays on in memory, and says so."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from game.rules.round import Kind
from game.store.engine.health import Notice
from game.store.recovery import disk as module
from game.store.store import Store
from tests.rules.samples import played
from tests.store.helpers import (
    NOON,
    contents,
    database,
    finish,
    finished_ids,
    full_disk,
    link,
    own,
    read_only,
    rounds,
    save,
    spoil,
    store_one_game,
    win,
)


@pytest.fixture(autouse=True)
def retry_at_once(monkeypatch):
    monkeypatch.setattr(module, "RETRY_SECONDS", 0)


def plays_on(store, earlier):
    win(store, "new")
    store.settings.put("theme", "light")
    assert (store.saving, store.backup()) == (False, None)
    assert (finished_ids(store), store.settings.load()) == ([*earlier, "new"], {"theme": "light"})
    return store.take_notices()


@pytest.mark.parametrize("earlier", [[], ["old"]])
@pytest.mark.parametrize(
    ("trouble", "notice"),
    [(read_only, Notice.READ_ONLY), (lambda _: full_disk(), Notice.DISK_FAILED)],
)
def test_a_disk_that_takes_no_writes_from_the_start(start, folder, trouble, notice, earlier):
    if earlier:
        store_one_game(folder)
    with trouble(folder), closing(Store.open(folder)) as store:
        assert not store.saving
        assert plays_on(store, earlier) == [notice]
        assert store.health().trouble is notice
    store = start()
    assert (finished_ids(store), store.saving, store.take_notices()) == (earlier, True, [])


def test_a_damaged_database_on_a_read_only_disk_gives_way_to_its_backup(folder):
    store_one_game(folder)
    database(folder).write_text("garbage")
    before = contents(folder)
    with read_only(folder), closing(Store.open(folder)) as store:
        assert plays_on(store, ["old"]) == [Notice.READ_ONLY, Notice.PARTLY_MENDED]
    assert contents(folder) == before


def test_damage_found_on_a_full_disk_is_told_again_when_it_can_be_mended(start, folder):
    database(folder).write_text("garbage")
    with full_disk(), closing(Store.open(folder)) as store:
        assert Notice.PARTLY_MENDED in store.take_notices()
    assert start().take_notices() == [Notice.PARTLY_MENDED]


@pytest.mark.parametrize("name", ["file", "file/below", "link", "link/below", "linked"])
def test_what_is_no_folder_is_not_blamed_on_the_disk(folder, name):
    (folder / "file").touch()
    (folder / "linked").mkdir()
    if "link" in name:
        link(folder / "link", folder / "gone")
        link(database(folder / "linked"), folder / "gone" / "games.db")
    lines = []
    with closing(Store.open(folder / name, lines.append)) as store:
        assert plays_on(store, []) == [Notice.NOT_A_FOLDER]
    assert "not being saved" in lines[0]


@pytest.mark.skipif(os.name == "nt", reason="two slashes start a network path")
def test_a_path_that_starts_with_two_slashes_saves(start, folder):
    with closing(Store.open(Path(f"/{folder}"))) as store:
        win(store, "won")
    assert finished_ids(start()) == ["won"]


def test_a_disk_that_fills_up_loses_nothing_once_it_has_room(start):
    store = start()
    win(store, "old")
    with full_disk():
        assert plays_on(store, ["old"]) == [Notice.DISK_FAILED]
    win(store, "later")
    assert (store.saving, store.take_notices()) == (True, [Notice.SAVING_AGAIN])
    assert finished_ids(start()) == ["old", "new", "later"]


def test_a_lock_that_is_held_does_not_hold_the_game_and_closing_catches_up(start, folder):
    store = start()
    win(store, "old")
    with closing(sqlite3.connect(database(folder))) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert plays_on(store, ["old"]) == [Notice.BUSY]
    store.close()
    assert finished_ids(start()) == ["old", "new"]


def test_settings_changed_while_the_database_is_locked_are_kept(start, folder):
    store = start()
    with closing(sqlite3.connect(database(folder))) as holder:
        holder.execute("BEGIN IMMEDIATE")
        for key, value in (("text_size", 125), ("name", "ANN"), ("text_size", 150)):
            own(store).settings.put(key, value)
        assert (store.take_notices(), len(store._database._backlog)) == ([Notice.BUSY], 2)
    assert own(start()).settings.load() == {"name": "ANN", "text_size": 150}


def test_thousands_of_games_outlast_a_full_disk(start, monkeypatch):
    monkeypatch.setattr(module, "RETRY_SECONDS", 1000)
    store, ids = start(), list(map(str, range(5100)))
    games = rounds(store)
    with full_disk():
        for id in ids:
            games.finish(played(id=id, kind=Kind.PRACTICE).give_up(), "YOU", NOON)
    assert finished_ids(start()) == ids


def test_the_disk_is_tried_again_while_nobody_plays(start):
    store = start()
    with full_disk():
        win(store, "won")
    assert (store.take_notices(), store.saving) == ([Notice.SAVING_AGAIN], True)


@pytest.mark.parametrize("lost", [True, False])
def test_a_save_whose_ending_was_lost_cannot_be_finished_again_ranked(start, folder, lost):
    store_one_game(folder)
    store = start()
    with full_disk():
        finish(store, rounds(store).saved("classic").give_up()) if lost else win(store, "other")
        if lost:
            store.close()
    assert rounds(start()).saved("classic").rankable is not lost
    save(start(), played("1111", id="next"))
    assert rounds(start()).saved("classic").rankable


def test_what_could_never_be_saved_is_logged(folder):
    lines = []
    with full_disk(), closing(Store.open(folder, lines.append)) as store:
        win(store, "lost")
    assert "could not be saved: 1" in lines[-1]


def test_a_new_guess_or_result_is_flushed_and_the_clock_alone_is_not(start):
    store = start()
    games = rounds(store)

    def flushed(_):
        return store._database._connection.execute("PRAGMA synchronous").fetchone() == (2,)

    assert flushed(games.save(played("1111"), "YOU", NOON))
    assert not flushed(games.save(played("1111").after(300), "YOU", NOON))
    assert flushed(games.save(played("1111").with_hint(), "YOU", NOON))
    assert flushed(games.save(played("1111", "2222"), "YOU", NOON))
    assert not flushed(store.settings.put("volume", 3))
    assert flushed(win(store, "won"))


def test_a_disk_that_sqlite_finds_full_is_called_full(start, monkeypatch):
    monkeypatch.setattr(module, "RETRY_SECONDS", 1000)
    store = start()
    store._database._connection.execute("PRAGMA max_page_count = 1")
    store.settings.put("long", "x" * 10_000)
    assert store.take_notices() == [Notice.DISK_FULL]


def test_a_long_repair_that_was_cut_short_is_made_at_the_next_start(start, folder, monkeypatch):
    monkeypatch.setattr("game.store.recovery.folder.CHECKED_AT_ONCE", 0)
    store_one_game(folder)
    spoil(folder, "rounds", "old")
    (folder / "incomplete.tmp").touch()
    start()
    assert (folder / "damaged-1.db").exists()
