import threading
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

from game.store.engine.health import Health, Notice
from game.store.recovery import backups
from game.store.store import Store
from tests.rules.samples import DAY
from tests.store.helpers import (
    database,
    finished_ids,
    full_disk,
    rounds,
    store_one_game,
    win,
)


def kinds(folder):
    return [path.name.split("-")[1] for path in sorted(folder.glob("backups/*.db"))]


def test_every_change_is_backed_up_by_another_thread_with_no_closing(start, folder, monkeypatch):
    made, make = threading.Semaphore(0), backups.Backups.make

    def watched(self, kind):
        make(self, kind)
        if threading.current_thread() is not threading.main_thread():
            made.release()

    monkeypatch.setattr(backups.Backups, "make", watched)
    monkeypatch.setattr(backups, "FIRST_DELAY", 0)
    monkeypatch.setattr(backups, "SECONDS_PER_MEGABYTE", 0)
    store = start()
    for id in "ab":
        win(store, id)
        assert made.acquire(timeout=60)
    store.close()
    assert kinds(folder) == ["auto", "auto"]
    database(folder).unlink()
    assert finished_ids(start()) == ["a", "b"]


def test_a_run_that_changes_no_game_makes_no_backup(start, folder):
    store_one_game(folder)
    start().close()
    assert kinds(folder) == ["auto"]


def test_each_kind_is_bounded_and_the_newest_is_restored(start, folder):
    ids = [str(number) for number in range(backups.KEPT + 2)]
    store = start()
    store.backup()
    store.close()
    for id in ids:
        store = start()
        win(store, id)
        store.close()
    assert kinds(folder) == ["manual"] + ["auto"] * backups.KEPT
    database(folder).unlink()
    assert finished_ids(start()) == ids


def test_days_and_weeks_keep_a_backup_each_however_many_runs_there_are():
    kept = []
    for number in range(60 * 8):
        day = DAY - timedelta(59 - number // 8)
        kept.insert(0, backups.Backup(number, False, day, Path()))
        kept = [backup for backup in kept if backup not in backups.surplus(kept)]
    assert [(DAY - backup.day).days for backup in kept] == [0] * 5 + [1, 2, 3, 4, 5, 12, 19, 26]


def test_a_backup_that_fails_is_logged_told_and_shown_until_one_works(folder):
    lines = []
    with closing(Store.open(folder, lines.append)) as store:
        with full_disk():
            assert store.backup() is None
        assert (len(lines), store.take_notices()) == (1, [Notice.BACKUP_FAILED])
        assert (store.health(), store.health().ok) == (Health(backup_failed=True), False)
        assert store.backup()
        assert store.health() == Health(last_backup=date.today())


def test_a_backup_put_back_by_hand_ranks_no_unfinished_game(start, folder):
    store_one_game(folder)
    (backup,) = folder.glob("backups/*.db")
    database(folder).write_bytes(backup.read_bytes())
    store = start()
    assert (rounds(store).saved("classic").rankable, store.take_notices()) == (False, [])
    assert rounds(store).record("old").game.ranked
