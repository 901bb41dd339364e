from itertools import product

import pytest

from game.rules.feedback import Clue, feedback
from game.rules.variant import CLASSIC, DIGITS, HARD


def naive(secret, guess):
    """Score as a person does: take out the exact pegs, then pair off the rest one by one."""
    exact, misplaced, left, tried = 0, 0, [], []
    for hidden, shown in zip(secret, guess, strict=True):
        if hidden == shown:
            exact += 1
        else:
            left.append(hidden)
            tried.append(shown)
    for shown in tried:
        if shown in left:
            left.remove(shown)
            misplaced += 1
    return Clue(exact, misplaced)


@pytest.mark.parametrize(
    ("secret", "guess", "clue"),
    [
        ("1234", "1122", (1, 1)),
        ("1122", "1234", (1, 1)),
        ("1122", "2211", (0, 4)),
        ("1112", "1111", (3, 0)),
        ("1234", "1111", (1, 0)),
        ("2111", "1222", (0, 2)),
        ("1213", "3111", (1, 2)),
        ("6543", "1122", (0, 0)),
        ("78877", "87788", (0, 4)),
        ("12345", "23451", (0, 5)),
        ("5246", "1234", (1, 1)),
        ("5246", "5246", (4, 0)),
        ("0395", "3059", (0, 4)),
    ],
)
def test_known_clues(secret, guess, clue):
    assert feedback(secret, guess) == Clue(*clue)


def test_every_classic_pair_agrees_with_a_naive_scorer():
    codes = ["".join(code) for code in product("123456", repeat=4)]
    assert [pair for pair in product(codes, codes) if feedback(*pair) != naive(*pair)] == []


@pytest.mark.parametrize(
    ("variant", "rows"),
    [
        (CLASSIC, [("1122", 2, 0, 114), ("3342", 1, 1, 20), ("1462", 1, 2, 4)]),
        (
            HARD,
            [
                ("11234", 1, 1, 5432),
                ("55678", 0, 2, 1416),
                ("32715", 0, 3, 210),
                ("83173", 1, 4, 5),
            ],
        ),
        (DIGITS, [("1234", 1, 1, 720), ("5678", 1, 1, 96), ("1256", 2, 1, 2)]),
    ],
)
def test_known_numbers_of_codes_fit_the_rows(variant, rows):
    codes = map("".join, product(variant.alphabet, repeat=variant.length))
    codes = [code for code in codes if variant.repeats or len(set(code)) == len(code)]
    assert len(codes) == variant.size
    for guess, exact, misplaced, remaining in rows:
        codes = [code for code in codes if feedback(code, guess) == Clue(exact, misplaced)]
        assert len(codes) == remaining
