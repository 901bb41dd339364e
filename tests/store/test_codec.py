"""One unreadable save, setting or record costs only itself."""

import json

import pytest

from game.rules.daily import Streaks
from game.rules.records import DayState, Period, Statistics
from game.rules.variant import HARD
from game.store import notices
from game.store.codec import dump_match, dump_round, load_match, load_round
from tests.rules.samples import DAY, match_after, played
from tests.store.helpers import NOON, finished_ids, sql, win

RUBBISH = ["'{'", "'[]'", "x'ff00'", "CAST(x'ff' AS TEXT)", "7"]


@pytest.mark.parametrize(
    ("dumped", "load"),
    [
        (dump_round(played("1122")), load_round),
        (dump_match(match_after("secret:0395 guess:1234 clue:01")), load_match),
    ],
    ids=["round", "match"],
)
def test_a_missing_or_wrong_field_makes_it_unreadable(dumped, load):
    fields = json.loads(dumped)
    assert load(dumped)
    for key in fields:
        assert load(json.dumps({k: v for k, v in fields.items() if k != key})) is None, key
        for wrong in (-1, 1e999, True):
            if (key, wrong) not in {("steps", True), ("games", True), ("first", True)}:
                assert load(json.dumps(fields | {key: wrong})) is None, (key, wrong)


@pytest.mark.parametrize(
    "change",
    [
        {"secret": "1237"},
        {"guesses": ["1234", "1111"]},
        {"guesses": ["1111"] * 11},
        {"variant": [1e999, 6, True, 10]},
        {"draft": ["...", [], "", ""]},
        {"draft": ["9...", [], "", ""]},
        {"draft": ["1...", [4], "", ""]},
    ],
)
def test_an_illegal_round_is_unreadable(change):
    assert load_round(json.dumps(json.loads(dump_round(played())) | change)) is None


@pytest.mark.parametrize("rubbish", RUBBISH)
def test_a_bad_row_costs_only_itself(start, folder, rubbish):
    store = start()
    for id in ("bad", "good"):
        win(store, id)
        store.settings.put(id, {"list": [1, None, "é"]})
    kept = store.saves.put(played(id="kept", variant=HARD)), store.matches.save(match_after())
    store.saves.put(played("1111", id="lost"))
    store.matches.save(match_after(id="lost"))
    sql(folder, f"UPDATE records SET body = {rubbish} WHERE id = 'bad'")
    sql(folder, f"UPDATE settings SET value = {rubbish} || '{{' WHERE key = 'bad'")
    for table in ("saves", "match_saves"):
        sql(folder, f"UPDATE {table} SET body = {rubbish} WHERE id = 'lost'")

    store = start()
    assert (store.take_notices(), store.take_notices()) == ([notices.UNREADABLE_SAVE], [])
    assert (*store.saves.unfinished(), store.matches.unfinished()) == kept
    assert store.settings.load() == {"good": {"list": [1, None, "é"]}}
    assert finished_ids(store) == ["good"]
    assert len(store.rankings.top("classic", Period.ALL, DAY)) == 1
    assert sql(folder, "SELECT source FROM unreadable") == [("saves",), ("match_saves",)]
    assert start().take_notices() == []


def test_an_unreadable_daily_gives_no_second_go(start, folder):
    start().saves.put(played("1111", daily=DAY))
    sql(folder, "UPDATE saves SET body = ''")
    store = start()
    assert store.dailies.state(DAY) is DayState.FAILED
    assert store.saves.put(played(id="second", daily=DAY)).practice


def test_a_garbled_total_counts_as_nothing(start, folder):
    store = start()
    store.records.finish(played("1234", daily=DAY), "YOU", NOON)
    for table, column in (("tallies", "games"), ("plays", "games"), ("dailies", "streak")):
        sql(folder, f"UPDATE {table} SET {column} = x'ff'")
    assert store.records.statistics("daily") == Statistics(0, 0, None, {})
    assert store.records.plays_per_day(DAY, 1) == [(DAY, 0)]
    assert store.dailies.streaks(DAY) == Streaks(0, 0)
