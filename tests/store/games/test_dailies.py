from datetime import date, timedelta
from itertools import permutations

import pytest

from game.rules.daily import Streaks
from game.rules.records import DayState
from game.rules.round import Kind
from tests.rules.samples import DAY, played
from tests.store.helpers import NOON, finish, own, rounds, save


def go(*guesses, id="go", daily=DAY, **fields):
    return played(*guesses, id=id, daily=daily, **fields)


def test_a_date_goes_from_open_to_playing_to_cracked(store):
    assert own(store).dailies.state(DAY) is DayState.OPEN
    save(store, go("1111"))
    assert (own(store).dailies.state(DAY), own(store).dailies.result(DAY)) == (
        DayState.PLAYING,
        None,
    )
    record = finish(store, go("1111", "1234"), "YOU", NOON + timedelta(days=1))
    assert (own(store).dailies.state(DAY), own(store).dailies.result(DAY)) == (
        DayState.CRACKED,
        record,
    )
    assert own(store).dailies.state(DAY + timedelta(days=1)) is DayState.OPEN


def test_a_second_go_is_practice_and_ends_the_first(store):
    save(store, go("1111"))
    assert finish(store, go("1234", id="second")).game.practice
    assert own(store).dailies.result(DAY).game == go("1111").give_up()
    assert own(store).dailies.streaks(DAY) == Streaks(0, 0)


@pytest.mark.parametrize("ended", [False, True])
def test_practice_spends_the_date_for_good(store, ended):
    practice = go("1111", id="practice", kind=Kind.PRACTICE)
    if ended:
        finish(store, practice.guess("1234"))
    else:
        rounds(store).abandon(save(store, practice), "YOU", NOON)
    assert finish(store, go("1234")).game.practice
    assert (own(store).dailies.state(DAY), own(store).dailies.result(DAY)) == (
        DayState.PRACTISED,
        None,
    )
    assert own(store).dailies.streaks(DAY) == Streaks(0, 0)


def test_practice_ends_an_unfinished_go_as_uncracked(store):
    save(store, go("1111"))
    practice = save(store, go(id="practice", kind=Kind.PRACTICE))
    assert own(store).dailies.result(DAY).game == go("1111").give_up()
    assert (own(store).dailies.state(DAY), rounds(store).unfinished()) == (
        DayState.FAILED,
        [practice],
    )


def test_practice_leaves_a_result_alone(store):
    record = finish(store, go("1234"))
    finish(store, go(id="practice", kind=Kind.PRACTICE).give_up())
    assert (own(store).dailies.state(DAY), own(store).dailies.result(DAY)) == (
        DayState.CRACKED,
        record,
    )


def test_a_month_has_every_date(store):
    save(store, go(daily=date(2028, 2, 29)))
    save(store, go(id="march", daily=date(2028, 3, 1)))
    expected = {date(2028, 2, day): DayState.OPEN for day in range(1, 29)}
    assert own(store).dailies.month(2028, 2) == expected | {date(2028, 2, 29): DayState.PLAYING}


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
        finish(store, go("1234", id=str(day), daily=today.replace(day=day)))
    if spent:
        finish(store, go("1111", daily=today).give_up())
    assert own(store).dailies.streaks(today) == Streaks(*expected)


@pytest.mark.parametrize("order", list(permutations(range(4))))
def test_a_streak_runs_over_the_new_year_in_whatever_order_it_is_finished(store, order):
    days = [date(2026, 12, 30) + timedelta(offset) for offset in range(4)]
    for index in order:
        finish(store, go("1234", id=str(index), daily=days[index]))
    assert [own(store).dailies.streaks(day) for day in days] == [
        Streaks(n, 4) for n in (1, 2, 3, 4)
    ]
