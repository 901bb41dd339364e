"""Kills, power cuts, and years of games."""

import shutil
from contextlib import closing

from game.store.games.rounds import statistics
from game.store.store import Store
from scripts import kill_test
from scripts.benchmarks.store import fill, queries
from tests.store.helpers import database, finished_ids, rounds, win


def accepted_by(player, count):
    return [player.stdout.readline() for _ in range(count)]


def test_kills_lose_nothing_and_record_nothing_twice(folder):
    assert kill_test.run(folder, kills=4, seed=1)[1] == []
    player = kill_test.start_player(folder, seed=2)
    accepted = accepted_by(player, 50) + kill_test.kill(player)
    assert kill_test.faults(folder, accepted) == []
    assert kill_test.faults(folder, ["never open 1111"]) == ["lost a guess: never open 1111"]


def test_a_power_cut_anywhere_in_the_log_leaves_whole_games_in_order(start, folder, tmp_path):
    store, log = start(), folder / "codebreaker.db-wal"
    flushed = {}
    for id in "abc":
        win(store, id)
        flushed[id] = log.stat().st_size
    written = log.read_bytes()
    for cut in (*range(0, len(written), 9973), *flushed.values()):
        after = tmp_path / str(cut)
        after.mkdir()
        shutil.copy(database(folder), after)
        (after / log.name).write_bytes(written[:cut].ljust(len(written), b"\xa5"))
        expected = [id for id, size in flushed.items() if size <= cut]
        with closing(Store.open(after)) as survivor:
            assert (finished_ids(survivor), survivor.take_notices()) == (expected, [])
            assert statistics(rounds(survivor), "classic").played == len(expected)


def steps_per_query(folder, games):
    """SQLite's own count of the instructions that it runs, which no load on the machine moves."""
    fill(folder, games)
    counts, steps = {}, []
    with closing(Store.open(folder)) as store:
        store._database._connection.set_progress_handler(lambda: steps.append(1), 1)
        for name, query in queries(store).items():
            query()
            steps.clear()
            query()
            counts[name] = len(steps)
    return counts


def test_no_query_does_more_work_with_more_games(folder):
    few, many = steps_per_query(folder / "few", 1550), steps_per_query(folder / "many", 3100)
    assert all(few.values())
    assert [name for name in few if many[name] > 1.5 * few[name]] == []
