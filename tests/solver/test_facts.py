"""Holds each figure that the How to play pages teach."""

from itertools import combinations

import pytest

from game.rules.space import space
from game.rules.variant import CLASSIC, HARD
from game.solver import strategies
from game.solver.exact import Optimizer
from game.solver.search import run
from tests.solver import naive
from tests.solver.naive import score, small, written

CODES = naive.every_code(CLASSIC)


def most_left(codes, guess):
    return max(map(len, naive.groups(codes, guess).values()))


def best_guesses(variant, codes):
    totals = {g: naive.fewest_with(variant, codes, g) for g in naive.every_code(variant)}
    least = min(totals.values())
    return {guess for guess, total in totals.items() if total == least}


@pytest.mark.parametrize(
    ("variant", "figures", "other_shapes"),
    [
        (CLASSIC, {"1122": 256, "1234": 312, "1111": 625}, "1112 1123"),
        (HARD, {"11234": 7051, "12345": 7070, "11111": 16807}, "11112 11122 11123 11223"),
    ],
)
def test_the_most_codes_that_openers_leave_and_the_first_is_safest(variant, figures, other_shapes):
    codes = naive.every_code(variant)
    assert {opener: most_left(codes, opener) for opener in figures} == figures
    assert all(most_left(codes, other) > min(figures.values()) for other in other_shapes.split())


def test_1123_is_the_best_classic_opener_on_average():
    optimizer, codes = Optimizer(space(CLASSIC)), space(CLASSIC).everything
    best = run(optimizer.total_with("1123", codes, ()))
    for opener in ("1111", "1112", "1122", "1234"):
        assert run(optimizer.total_with(opener, codes, (), best + 1)) > best


def test_two_rows_can_try_all_eight_symbols():
    assert naive.fitting(HARD, written("11234=0,0 55678=0,0")) == ()


def test_no_pins_rules_its_symbols_out_yet_leaves_256():
    left = naive.fitting(CLASSIC, written("1122=0,0"))
    assert set(left) == {code for code in CODES if not set(code) & set("12")}
    assert len(left) == 256


def test_1122_and_3344_count_the_fives_and_sixes_except_with_three_of_one_symbol():
    for code in CODES:
        pins = score(code, "1122").total + score(code, "3344").total
        three_alike = any(code.count(symbol) >= 3 for symbol in "1234")
        assert (4 - pins == code.count("5") + code.count("6")) != three_alike


def test_totals_add_for_rows_that_share_no_symbol():
    for code in CODES:
        as_one_row = sum(min(code.count(symbol), "11233456".count(symbol)) for symbol in "123456")
        assert score(code, "1124").total + score(code, "3356").total == as_one_row


def test_with_many_codes_left_the_best_splitter_may_be_one_that_cannot_win():
    left = naive.fitting(CLASSIC, written("1122=2,0"))
    assert "1234" not in left
    assert most_left(left, "1234") < min(most_left(left, code) for code in left)


def test_with_two_codes_left_either_one_is_best():
    variant = small(3, 3)
    for pair in combinations(naive.every_code(variant), 2):
        assert best_guesses(variant, pair) == set(pair)


def test_with_three_codes_left_the_best_is_one_that_separates_the_others():
    variant, kinds = small(3, 3), set()
    for trio in combinations(naive.every_code(variant), 3):
        separating = {code for code in trio if len(naive.groups(trio, code)) == 3}
        kinds.add(bool(separating))
        if separating:
            assert best_guesses(variant, trio) == separating
    assert kinds == {True, False}


def test_five_guesses_always_suffice_on_classic():
    strategy = strategies.shortest(CLASSIC)
    assert max(map(len, strategies.lines(strategy.guess, CODES))) == 5
