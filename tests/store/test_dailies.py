import random
from datetime import date, timedelta

import pytest

from game.rules.daily import Streaks, streaks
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


def test_streaks_agree_with_the_rules_in_whatever_order_dates_are_finished(store):
    rng = random.Random(3)
    days = [DAY + timedelta(days=offset) for offset in range(30)]
    cracked, spent = set(), set()
    for day in rng.sample(days, 28):
        round = store.saves.put(go(id=str(day), daily=day))
        if rng.random() < 0.9:
            guess = "1234" if rng.random() < 0.85 else "1111"
            spent.add(day)
            if store.records.finish(round.guess(guess), "YOU", NOON).round.cracked:
                cracked.add(day)
        for today in days:
            expected = streaks(cracked, today, today_spent=today in spent)
            assert store.dailies.streaks(today) == expected
    assert store.dailies.streaks(DAY).best > 3
