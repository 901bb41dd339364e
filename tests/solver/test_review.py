import re
from dataclasses import replace

import pytest
from hypothesis import given

from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.advice import advise
from game.solver.review import game_skill, review_row, summarize
from game.solver.search import run
from tests.solver import naive
from tests.solver.claims import check_misfit
from tests.solver.naive import against, examples, games, small, written


def reviewed(variant, rows):
    return [run(review_row(variant, rows, index)) for index in range(len(rows))]


def check_sentence(variant, earlier, review):
    sentence, codes = review.sentence, naive.fitting(variant, earlier)
    assert re.fullmatch(r"[A-Z].{10,108}\.", sentence)
    if "could not" in sentence:
        assert review.guess not in codes
    if "could not be" in sentence:
        check_misfit(variant, earlier, review.guess, sentence)
    if "fitted" in sentence:
        assert review.guess in codes
    if "No guess was better" in sentence:
        assert review.optimal
    if left := re.search(r"left (\d+) of (\d+)", sentence.replace(",", "")):
        assert (int(left[1]), int(left[2])) == (review.after, review.before)


@examples(80)
@given(games([CLASSIC, DIGITS, HARD, small(4, 5, repeats=False), *naive.TINY], most_rows=8))
def test_all_that_a_review_states_is_true(game):
    variant, secret, rows = game
    reviews = reviewed(variant, rows)
    for index, review in enumerate(reviews):
        assert review.before == len(naive.fitting(variant, rows[:index]))
        assert review.after == len(naive.fitting(variant, rows[: index + 1]))
        assert review.skill in (range(101) if index else [None])
        assert review.luck in (range(101) if review.after < review.before else [None])
        assert (review.better is None) == (review.skill in (None, 100))
        check_sentence(variant, rows[:index], review)

    summary = run(summarize(variant, secret, reviews))
    assert len(summary.lesson) <= 160
    assert summary.line == against(secret, [row.guess for row in summary.line])
    assert summary.line[-1].guess == secret


@examples(60)
@given(games([*naive.TINY, small(3, 4)]))
def test_skill_is_the_share_of_a_guess_that_was_not_wasted(game):
    variant, _, rows = game
    for index, review in enumerate(reviewed(variant, rows)[1:], 1):
        codes = naive.fitting(variant, rows[:index])
        fewest = naive.fewest(variant, codes)
        wasted = (naive.fewest_with(variant, codes, review.guess) - fewest) / len(codes)
        assert review.optimal
        assert review.skill == pytest.approx(100 * (1 - wasted), abs=0.51)
        if wasted:
            assert naive.fewest_with(variant, codes, review.better) == fewest


def test_skill_ignores_the_answer_and_luck_averages_fifty():
    codes = naive.fitting(CLASSIC, written("1122=1,1"))
    outcomes = [
        run(review_row(CLASSIC, against(group[0], ["1122", "1314"]), 1))
        for group in naive.groups(codes, "1314").values()
    ]
    assert len({review.skill for review in outcomes}) == 1
    mean = sum(review.luck * review.after for review in outcomes) / len(codes)
    assert mean == pytest.approx(50, abs=0.5)
    luck = [review.luck for review in sorted(outcomes, key=lambda r: (r.after, -r.luck))]
    assert luck == sorted(luck, reverse=True)


@pytest.mark.parametrize(
    ("variant", "secret", "opener"),
    [(CLASSIC, "3632", "1234"), (HARD, "87354", "11223"), (DIGITS, "0395", "9876")],
)
def test_following_the_hints_earns_full_skill(variant, secret, opener):
    guesses = [opener]
    while secret not in guesses:
        guesses.append(run(advise(variant, against(secret, guesses))).guess)
    assert run(game_skill(variant, against(secret, guesses))) == 100


@pytest.mark.parametrize(
    ("guesses", "lesson", "skill"),
    [
        ("", "Any first guess", None),
        ("2211", "first-guess win", None),
        ("3344", "256 codes were left", None),
        ("1122 2211", "could not better any guess", 100),
        ("1122 1122 2211", "Row 2 repeated a guess", 50),
        ("1122 3456", "Only one code was left at row 2", 0),
        ("3344 3333", "already settled the answer to row 2", 0),
    ],
)
def test_the_lesson_is_about_the_weakest_row(guesses, lesson, skill):
    rows = against("2211", guesses.split())
    summary = run(summarize(CLASSIC, "2211", reviewed(CLASSIC, rows)))
    assert lesson in summary.lesson
    assert summary.skill == run(game_skill(CLASSIC, rows)) == skill


def test_on_the_last_row_only_a_guess_that_can_win_has_skill():
    variant, opening = replace(small(4, 6), limit=4), ["1111", "1111", "1112"]
    assert reviewed(variant, against("1116", [*opening, "1113"]))[-1].skill == 100
    reviews = reviewed(variant, against("1116", [*opening, "3345"]))
    assert (reviews[-1].skill, reviews[-1].better) == (0, "1113")


def test_a_wrong_clue_is_named_and_later_rows_are_not_graded():
    reviews = reviewed(DIGITS, written("0123=0,0 4567=0,1 8901=1,1"))
    assert [(r.before, r.after) for r in reviews] == [(5040, 360), (360, 0), (0, 0)]
    assert "was wrong" in reviews[1].sentence
    assert (reviews[1].luck, reviews[2].luck, reviews[2].skill) == (None, None, None)
    assert "up to row 2" in run(summarize(DIGITS, "4589", reviews)).lesson
