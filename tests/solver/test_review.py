from dataclasses import replace

import pytest
from hypothesis import given

from game.rules.feedback import Row
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.advice import advise
from game.solver.contest import computer_line
from game.solver.grading import Remark, grade
from game.solver.review import Lesson, Medal, medal_for, review
from game.solver.search import run
from game.solver.tips import Ignored
from game.text import review as words
from tests.solver import naive
from tests.solver.naive import against, examples, games, small, written

FITS = {Remark.OPTIMAL, Remark.UNBEATEN, Remark.CLOSE, Remark.SLOWER, Remark.CRACKED}
CANNOT_WIN = {Remark.PROBE, Remark.BEST_PROBE, Remark.WASTED_THE_LAST_ROW, Remark.NOTHING_NEW}


def reviewed(variant, secret, guesses):
    return run(review(variant, against(secret, guesses.split())))


def graded(variant, text, guess):
    """The grade of a guess that misses, after some rows."""
    rows = written(text)
    secret = next(code for code in naive.fitting(variant, rows) if code != guess)
    return run(grade(variant, (*rows, Row(guess, naive.score(secret, guess)))))


def sizes(codes, guess):
    return {clue: len(group) for clue, group in naive.groups(codes, guess).items()}


@examples(50)
@given(games([CLASSIC, DIGITS, small(4, 5, repeats=False), *naive.TINY], most_rows=8))
def test_all_that_a_review_states_is_true(game):
    variant, _, rows = game
    result = run(review(variant, rows))
    for index, row in enumerate(result.grades):
        codes = naive.fitting(variant, rows[:index])
        assert (row.before, row.after) == (len(codes), sizes(codes, row.guess)[row.clue])
        assert {group.clue: group.size for group in row.groups} == sizes(codes, row.guess)
        assert row.codes == (codes if len(codes) <= 8 else ())
        assert row.skill in range(100 if row.better else 101)
        assert row.luck in (range(101) if row.after < row.before else [None])
        assert row.can_win == (row.guess in codes)
        assert row.remark not in (CANNOT_WIN if row.can_win else FITS)
        if rival := row.rival:
            assert {group.clue: group.size for group in rival.groups} == sizes(codes, rival.guess)
            assert rival.can_win == (rival.guess in codes)
    if result.lesson_row is not None:
        row = result.grades[result.lesson_row]
        assert row.better
        if result.lesson in (Lesson.A_FIT_WAS_BETTER, Lesson.A_PROBE_WAS_BETTER):
            assert row.rival.can_win == (result.lesson is Lesson.A_FIT_WAS_BETTER) != row.can_win


@examples(60)
@given(games([*naive.TINY, small(3, 4)]))
def test_skill_is_the_share_of_a_guess_that_was_not_wasted(game):
    variant, _, rows = game
    for index, row in enumerate(run(review(variant, rows)).grades[1:], 1):
        codes = naive.fitting(variant, rows[:index])
        fewest = naive.fewest(variant, codes)
        wasted = (naive.fewest_with(variant, codes, row.guess) - fewest) / len(codes)
        assert row.exact
        assert row.skill == pytest.approx(100 * (1 - wasted), abs=0.51)
        assert bool(row.better) == bool(wasted)
        if wasted:
            assert naive.fewest_with(variant, codes, row.better) == fewest


def test_skill_ignores_the_answer_and_luck_averages_fifty():
    codes = naive.fitting(CLASSIC, written("1122=1,1"))
    outcomes = [
        run(grade(CLASSIC, against(group[0], ["1122", "1314"])))
        for group in naive.groups(codes, "1314").values()
    ]
    assert len({row.skill for row in outcomes}) == 1
    assert sum(row.luck * row.after for row in outcomes) / len(codes) == pytest.approx(50, abs=0.5)
    luck = [row.luck for row in sorted(outcomes, key=lambda r: (r.after, -r.luck))]
    assert luck == sorted(luck, reverse=True)


@pytest.mark.parametrize(
    ("variant", "secret"),
    [(CLASSIC, "3632"), (HARD, "87354"), (DIGITS, "0395"), (replace(CLASSIC, limit=9), "3632")],
)
def test_following_the_advice_earns_full_skill_with_or_without_a_stored_strategy(variant, secret):
    rows = run(computer_line(variant, secret))
    assert [run(advise(variant, rows[:n])).guess for n in range(len(rows))] == [
        r.guess for r in rows
    ]
    result = run(review(variant, rows))
    assert (result.skill, result.medal, result.lesson) == (100, Medal.GOLD, Lesson.FLAWLESS)


@pytest.mark.parametrize(
    ("variant", "opener", "skill", "better"),
    [
        (CLASSIC, "1111", 47, "1123"),
        (CLASSIC, "6565", 94, "1123"),
        (CLASSIC, "6364", 100, None),
        (HARD, "11234", 99, None),
        (HARD, "12345", 95, None),
        (DIGITS, "9876", 100, None),
    ],
)
def test_the_opener_is_graded(variant, opener, skill, better):
    row = graded(variant, "", opener)
    assert (row.skill, row.better) == (skill, better)


@pytest.mark.parametrize(("variant", "secret"), [(CLASSIC, "2345"), (HARD, "23456")])
def test_an_opener_of_one_symbol_is_a_poor_choice_and_not_bad_luck(variant, secret):
    result = reviewed(variant, secret, "1" * variant.length)
    assert (result.lesson, result.lesson_row) == (Lesson.MIX_THE_OPENER, 0)
    assert result.grades[0].remark is Remark.WEAK_OPENER
    assert words.remark(result.grades[0]) == words.remark(replace(result.grades[0], luck=50))


@pytest.mark.parametrize(
    ("variant", "rows", "probe"), [(CLASSIC, "1122=1,1", "3344"), (HARD, "11234=1,1", "55678")]
)
def test_a_probe_is_credited(variant, rows, probe):
    row = graded(variant, rows, probe)
    assert row.remark in (Remark.PROBE, Remark.BEST_PROBE)
    assert row.skill > 50


def test_the_lesson_agrees_with_its_better_guess():
    result = run(review(HARD, written("11223=2,1 12383=0,3 21825=3,1 21857=1,3")))
    assert (result.lesson, result.lesson_row) == (Lesson.SPLIT_FINER, 3)
    assert not result.grades[3].rival.can_win


def test_the_winning_row_is_never_faulted():
    result = reviewed(DIGITS, "0125", "0123 0125")
    assert (result.lesson, result.lesson_row) == (Lesson.BOLD_FINISH, None)
    assert (result.grades[1].remark, result.grades[1].rival) == (Remark.CRACKED, None)


@pytest.mark.parametrize(
    ("variant", "rows", "guess"),
    [
        (HARD, "11122=1,1 46117=0,2 62723=1,2", "57224"),
        (DIGITS, "0123=0,1 7462=0,2 2956=0,2", "3697"),
    ],
)
def test_a_guess_that_beats_the_advice_is_not_bettered(variant, rows, guess):
    row = graded(variant, rows, guess)
    assert (row.skill, row.rival, row.exact) == (100, None, True)


def test_skill_with_many_codes_left_is_on_the_exact_scale():
    assert 70 < graded(HARD, "11223=3,1", "12273").skill <= 80


def test_an_estimate_claims_only_a_clear_difference():
    close, far = graded(HARD, "11223=1,1", "14256"), graded(HARD, "11223=1,1", "88888")
    assert (close.exact, close.better, far.exact) == (False, None, False)
    assert far.better


def test_a_guess_that_risks_the_game_loses_skill_by_its_chance():
    row = graded(DIGITS, "0123=0,2 2891=0,2 8702=1,2 7209=0,2 1780=1,1 1928=0,2", "4082")
    assert (row.remark, row.skill, len(row.rival.groups)) == (Remark.RISKY, 67, 3)


@pytest.mark.parametrize(
    ("guesses", "lesson", "row", "skill", "medal"),
    [
        ("", Lesson.NOT_STARTED, None, None, None),
        ("2211", Lesson.FIRST_TRY, None, 94, Medal.BRONZE),
        ("3344", Lesson.UNFINISHED, None, 94, None),
        ("1122 2211", Lesson.SOUND, None, 97, Medal.GOLD),
        ("1122 1122 2211", Lesson.DO_NOT_REPEAT, 1, 65, Medal.BRONZE),
        ("1122 3456", Lesson.WORK_OUT_THE_LAST_CODE, 1, 47, None),
        ("3344 3333", Lesson.ASK_SOMETHING_NEW, 1, 47, None),
    ],
)
def test_the_lesson_is_about_the_weakest_row(guesses, lesson, row, skill, medal):
    result = reviewed(CLASSIC, "2211", guesses)
    assert (result.lesson, result.lesson_row) == (lesson, row)
    assert (result.skill, result.medal, result.par) == (skill, medal, 5)


def test_the_turning_point_is_the_fault_or_else_the_deepest_cut():
    assert reviewed(CLASSIC, "2211", "1122 1122 2211").turning_point == 1
    assert reviewed(CLASSIC, "2211", "1122 2211").turning_point == 0
    assert reviewed(CLASSIC, "2211", "").turning_point is None


def test_on_the_last_row_only_a_guess_that_can_win_has_skill():
    variant = replace(small(4, 6), limit=4)
    assert reviewed(variant, "1116", "1111 1111 1112 1113").grades[-1].skill == 100
    last = reviewed(variant, "1116", "1111 1111 1112 3345").grades[-1]
    assert (last.skill, last.better, last.remark) == (0, "1113", Remark.WASTED_THE_LAST_ROW)


def test_a_wrong_clue_is_named_and_later_rows_are_not_graded():
    result = run(review(DIGITS, written("0123=0,0 4567=0,1 8901=1,1")))
    assert [(r.before, r.after) for r in result.grades] == [(5040, 360), (360, 0), (0, 0)]
    assert [r.remark for r in result.grades[1:]] == [Remark.WRONG_CLUE, Remark.NOT_GRADED]
    assert (result.grades[1].luck, result.grades[2].skill) == (None, None)
    assert (result.lesson, result.turning_point) == (Lesson.WRONG_CLUE, 1)


def test_every_remark_and_lesson_has_its_own_words():
    result = reviewed(CLASSIC, "2211", "3344")
    assert len({words.lesson(replace(result, lesson=kind)) for kind in Lesson}) == len(Lesson)
    row = result.grades[0]
    assert len({words.remark(replace(row, remark=kind)) for kind in Remark}) == len(Remark)


def test_a_hinted_row_earns_no_skill():
    rows = against("3632", ["1123", "4455", "3236", "3632"])
    alone, helped = run(review(CLASSIC, rows)), run(review(CLASSIC, rows, {0, 3}))
    own = [grade.skill for grade in alone.grades]
    assert [grade.skill for grade in helped.grades] == [0, own[1], own[2], 0]
    assert own[0] == 100
    assert helped.medal is Medal.BRONZE


@examples(40)
@given(games([CLASSIC, DIGITS, *naive.TINY], most_rows=6))
def test_every_tip_is_true(game):
    variant, _, rows = game
    for index, tip in enumerate(run(review(variant, rows)).tips):
        guess = rows[index].guess
        if isinstance(tip, Ignored):
            earlier = rows[tip.earlier]
            assert tip.earlier < index
            assert naive.score(guess, earlier.guess) == tip.clue != earlier.clue
            if (slot := tip.slot) is not None:
                assert all(code[slot] != guess[slot] for code in naive.fitting(variant, [earlier]))
        elif tip:
            assert {*tip.codes} <= {*naive.fitting(variant, rows[:index])}
            assert len(sizes(tip.codes, guess)) == 1 < len(tip.codes)
            assert len(sizes(tip.codes, tip.guess)) == len(tip.codes)


def test_a_first_guess_earns_only_bronze_whatever_its_skill():
    assert (medal_for(100, 1), medal_for(100, 2)) == (Medal.BRONZE, Medal.GOLD)
