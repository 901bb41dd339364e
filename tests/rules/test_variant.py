import random
from collections import Counter

import pytest

from game.rules.refusal import Reason, RefusalError
from game.rules.variant import CLASSIC, DIGITS, HARD, custom
from tests.rules.samples import refused


def is_code(variant, text):
    try:
        variant.require_code(text)
    except RefusalError:
        return False
    return True


def test_exactly_the_5040_numbers_without_a_repeat_are_secrets():
    secrets = {text for number in range(10_000) if is_code(DIGITS, text := f"{number:04}")}
    assert len(secrets) == 5040
    assert "0395" in secrets
    assert all(len(set(secret)) == 4 for secret in secrets)


@pytest.mark.parametrize(
    ("variant", "text", "reason"),
    [
        (CLASSIC, "1237", Reason.UNKNOWN_SYMBOL),
        (CLASSIC, "123", Reason.WRONG_NUMBER_OF_SYMBOLS),
        (HARD, "12340", Reason.UNKNOWN_SYMBOL),
        (DIGITS, "1231", Reason.REPEATED_DIGIT),
    ],
)
def test_a_bad_code_is_refused_with_its_reason(variant, text, reason):
    with refused(reason):
        variant.require_code(text)


@pytest.mark.parametrize("text", ["1122", "aabb", "AABB", "1 1 2 2", "1-1-2-2", "1,1,2,2"])
def test_codes_are_read_as_people_type_them(text):
    assert CLASSIC.parse(text) == "1122"


def test_letters_are_not_digits():
    with pytest.raises(RefusalError):
        DIGITS.parse("abcd")


@pytest.mark.parametrize("repeats", [True, False])
def test_every_code_is_drawn_about_equally_often(repeats):
    variant, rng = custom(3, 3, repeats=repeats, limit=5), random.Random(1)
    drawn = Counter(variant.draw(rng) for _ in range(400 * variant.size))
    assert len(drawn) == variant.size == (27 if repeats else 6)
    assert all(320 < count < 480 for count in drawn.values())


@pytest.mark.parametrize(
    ("length", "symbols", "limit"),
    [(2, 6, 10), (7, 8, 10), (3, 1, 10), (4, 9, 10), (4, 6, 3), (4, 6, 16), (5, 4, 10)],
)
def test_impossible_custom_games_are_refused(length, symbols, limit):
    with pytest.raises(RefusalError):
        custom(length, symbols, repeats=False, limit=limit)
