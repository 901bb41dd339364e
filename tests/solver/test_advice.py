import random
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.advice import Advice, advise
from game.solver.codes import counts
from game.solver.search import run
from tests.solver import naive
from tests.solver.naive import against, examples, games, small, written


def check_optimal(variant, rows):
    codes, advice = naive.fitting(variant, rows), run(advise(variant, rows))
    assert (advice.optimal, advice.remaining) == (True, len(codes))
    assert naive.fewest_with(variant, codes, advice.guess) == naive.fewest(variant, codes)
    left = [
        len(group) for group in naive.groups(set(codes) - {advice.guess}, advice.guess).values()
    ]
    assert (advice.most_left, advice.can_win) == (max(left, default=0), advice.guess in codes)
    assert set(advice.ruled_out) == set(advice.guess) - set("".join(codes))


@examples(60)
@given(games([*naive.TINY, small(3, 4), small(4, 3), small(3, 5, repeats=False)], most_rows=3))
def test_advice_on_small_games_matches_brute_force(game):
    variant, _, rows = game
    check_optimal(variant, rows)


@pytest.mark.parametrize(
    ("variant", "rows"),
    [
        (CLASSIC, "1122=2,0 3342=1,1 1462=1,2"),
        (CLASSIC, "1111=3,0 1112=3,0"),
        (DIGITS, "1234=3,0 1235=3,0"),
        (HARD, "11234=1,1 55678=0,2 32715=0,3 83173=1,4"),
    ],
)
def test_advice_with_few_codes_left_matches_brute_force(variant, rows):
    check_optimal(variant, written(rows))


@examples(40)
@given(games([CLASSIC]))
def test_advice_on_classic_is_always_exact(game):
    assert run(advise(CLASSIC, game[2])).optimal


@examples(60)
@given(games([HARD, DIGITS], most_rows=5))
def test_advice_is_exact_once_twenty_codes_or_fewer_remain(game):
    variant, _, rows = game
    if counts(variant, rows)[-1] <= 20:
        assert run(advise(variant, rows)).optimal


@pytest.mark.parametrize(
    ("variant", "rows"),
    [(HARD, ""), (HARD, "11223=1,1"), (HARD, "12345=0,2"), (DIGITS, "0123=0,1 3210=0,1")],
)
def test_advice_that_is_not_proved_is_not_called_optimal(variant, rows):
    assert not run(advise(variant, written(rows))).optimal


def test_rows_that_fit_no_code_get_no_advice():
    assert run(advise(CLASSIC, written("1122=0,0 1111=1,0"))) is None


def test_the_last_code_is_the_advice():
    assert run(advise(CLASSIC, written("1122=0,4"))) == Advice("2211", True, 1, 0, True, "")


@pytest.mark.parametrize(("variant", "row"), [(CLASSIC, "1111=0,0 "), (HARD, "11223=0,1 ")])
def test_a_repeated_guess_changes_nothing(variant, row):
    assert run(advise(variant, written(row * 3))) == run(advise(variant, written(row)))


def test_the_last_row_is_spent_on_a_guess_that_can_win():
    roomy, rows = small(4, 6), written("1111=3,0 1111=3,0 1112=3,0")
    codes = naive.fitting(roomy, rows)
    assert run(advise(roomy, rows)).guess not in codes
    last = run(advise(replace(roomy, limit=4), rows))
    assert last.guess in codes
    assert not last.optimal


@pytest.mark.parametrize("repeats", [True, False])
def test_the_largest_game_is_cracked_with_bounded_work(repeats):
    variant, guesses = small(6, 8, repeats=repeats), []
    secret = variant.draw(random.Random(5))
    while secret not in guesses:
        assert len(guesses) < 9
        rows = against(secret, guesses)
        assert len(list(advise(variant, rows))) < 1500
        guesses.append(run(advise(variant, rows)).guess)


def test_a_dropped_search_leaves_no_trace():
    rows = written("1234=0,2 2356=0,2")
    expected = run(advise(CLASSIC, rows))
    search = advise(CLASSIC, rows)
    next(search)
    del search
    assert run(advise(CLASSIC, rows)) == expected


def test_the_chance_of_winning_comes_before_the_expected_guesses():
    rows = written("0123=0,2 2891=0,2 8702=1,2 7209=0,2 1780=1,1 1928=0,2")
    codes, advice = naive.fitting(DIGITS, rows), run(advise(DIGITS, rows))
    assert codes == ("4082", "5082", "6082")
    assert len(naive.groups(codes, advice.guess)) == 3
    assert advice.optimal, "it ties with 4082 on the expected guesses"


@examples(80)
@given(
    games([*naive.TINY, small(3, 4), small(3, 5, repeats=False)], most_rows=2), st.integers(1, 4)
)
def test_advice_with_few_rows_left_matches_brute_force(game, left):
    variant, _, rows = game
    codes = naive.fitting(variant, rows)
    advice = run(advise(replace(variant, limit=len(rows) + left), rows))
    outcome = naive.in_time_with(variant, codes, left, advice.guess)
    assert outcome == naive.in_time(variant, codes, left)
    quickest = naive.fewest_with(variant, codes, advice.guess) == naive.fewest(variant, codes)
    assert advice.optimal == quickest


def test_with_two_rows_and_many_codes_left_the_advice_makes_the_most_groups():
    rows = written("0123=0,2 " * 5 + "4567=1,0")
    codes = naive.fitting(DIGITS, rows)
    assert len(codes) > 80
    most = max(len({naive.score(c, guess) for c in codes}) for guess in naive.every_code(DIGITS))
    assert len(naive.groups(codes, run(advise(DIGITS, rows)).guess)) == most


def test_a_game_that_has_gone_past_the_limit_is_advised_without_one():
    rows = written("1111=3,0 " * 11 + "1112=3,0")
    assert run(advise(CLASSIC, rows)) == run(advise(CLASSIC, rows[-2:]))
