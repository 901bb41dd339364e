from datetime import date, timedelta
from itertools import permutations

import pytest

from game.rules.daily import Streaks
from game.rules.records import DayState
from game.rules.round import Kind
from tests.rules.samples import DAY, played
from tests.store.helpers import NOON, finished_ids


def go(*guesses, id="go", daily=DAY, **fields):
    return played(*guesses, id=id, daily=daily, **fields)


def test_a_date_goes_from_open_to_playing_to_cracked(store):
    assert store.dailies.state(DAY) is DayState.OPEN
    store.saves.put(go("1111"))
    assert (store.dailies.state(DAY), store.dailies.result(DAY)) == (DayState.PLAYING, None)
    record = store.records.finish(go("1111", "1234"), "YOU", NOON + timedelta(days=1))
    assert (store.dailies.state(DAY), store.dailies.result(DAY)) == (DayState.CRACKED, record)
    assert store.dailies.state(DAY + timedelta(days=1)) is DayState.OPEN


def test_a_second_go_gets_the_first_whether_saved_discarded_or_finished(store):
    first = store.saves.put(go())
    store.saves.discard(first)
    assert store.saves.put(go("2222", id="second")) == first
    record = store.records.finish(first.give_up(), "YOU", NOON)
    assert store.saves.put(go(id="third")) == record.round
    assert store.records.finish(go("1234", id="fourth"), "YOU", NOON) == record
    assert (finished_ids(store), store.dailies.state(DAY)) == (["go"], DayState.FAILED)


def test_finishing_a_second_go_finishes_the_first_with_all_rows(store):
    store.saves.put(go("1111"))
    record = store.records.finish(go("1234", id="second"), "YOU", NOON)
    assert record.round == go("1111", "1234")
    assert (store.dailies.result(DAY), store.saves.unfinished()) == (record, [])


@pytest.mark.parametrize("finish", [False, True])
def test_practice_spends_the_date_for_good(store, finish):
    practice = go("1111", id="practice", kind=Kind.PRACTICE)
    if finish:
        store.records.finish(practice.guess("1234"), "YOU", NOON)
    else:
        store.saves.discard(store.saves.put(practice))
    assert store.saves.put(go()).practice
    assert store.records.finish(go("1234"), "YOU", NOON).round.practice
    assert (store.dailies.state(DAY), store.dailies.result(DAY)) == (DayState.PRACTISED, None)
    assert store.dailies.streaks(DAY) == Streaks(0, 0)


def test_practice_ends_an_unfinished_go_as_uncracked(store):
    store.saves.put(go("1111"))
    practice = store.saves.put(go(id="practice", kind=Kind.PRACTICE))
    assert store.dailies.result(DAY).round == go("1111").give_up()
    assert (store.dailies.state(DAY), store.saves.unfinished()) == (DayState.FAILED, [practice])


def test_practice_leaves_a_result_alone(store):
    record = store.records.finish(go("1234"), "YOU", NOON)
    store.records.finish(go(id="practice", kind=Kind.PRACTICE).give_up(), "YOU", NOON)
    assert (store.dailies.state(DAY), store.dailies.result(DAY)) == (DayState.CRACKED, record)


def test_a_month_has_every_date(store):
    store.saves.put(go(daily=date(2028, 2, 29)))
    store.saves.put(go(id="march", daily=date(2028, 3, 1)))
    expected = {date(2028, 2, day): DayState.OPEN for day in range(1, 29)}
    assert store.dailies.month(2028, 2) == expected | {date(2028, 2, 29): DayState.PLAYING}


@pytest.mark.parametrize(
    ("cracked", "spent", "expected"),
    [
        ([], False, (0, 0)),
        ([8, 9, 10], True, (3, 3)),
        ([8, 9], False, (2, 2)),
        ([8, 9], True, (0, 2)),
        ([7, 8], False, (0, 2)),
        ([1, 2, 3, 9, 10], True, (2, 3)),
        ([10, 11, 12], True, (1, 3)),
    ],
)
def test_streaks_on_the_tenth(store, cracked, spent, expected):
    today = date(2027, 1, 10)
    for day in cracked:
        store.records.finish(go("1234", id=str(day), daily=today.replace(day=day)), "YOU", NOON)
    if spent:
        store.records.finish(go("1111", daily=today), "YOU", NOON)
    assert store.dailies.streaks(today) == Streaks(*expected)


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_a_streak_runs_over_the_new_year_in_whatever_order_it_is_finished(store, order):
    days = [date(2026, 12, 30) + timedelta(offset) for offset in range(4)]
    for index in order:
        store.records.finish(go("1234", id=str(index), daily=days[index]), "YOU", NOON)
    assert [store.dailies.streaks(day) for day in days] == [Streaks(n, 4) for n in (1, 2, 3, 4)]
