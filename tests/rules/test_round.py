from dataclasses import replace

import pytest

from game.rules.draft import Draft
from game.rules.feedback import Clue, Row
from game.rules.refusal import Reason
from game.rules.round import STEPS_PER_SECOND, Kind
from game.rules.variant import CLASSIC, DIGITS, HARD
from tests.rules.samples import DAY, played, refused


@pytest.mark.parametrize(
    ("variant", "guesses", "elapsed", "score"),
    [
        (CLASSIC, 1, 0, 1300),
        (CLASSIC, 4, 72.99, 928),
        (CLASSIC, 5, 299.5, 601),
        (CLASSIC, 5, 300, 600),
        (CLASSIC, 10, 4000, 100),
        (HARD, 1, 0, 3600),
        (HARD, 5, 161, 2478),
        (HARD, 12, 599, 202),
        (HARD, 12, 601, 200),
    ],
)
def test_known_scores(variant, guesses, elapsed, score):
    misses = ["6" * variant.length] * (guesses - 1)
    last_row = played(*misses, variant=variant, steps=round(elapsed * STEPS_PER_SECOND))
    assert last_row.worth == score
    assert last_row.guess(last_row.secret).score.total == score


@pytest.mark.parametrize("lost", [played(*["6666"] * 10), played("6666").give_up()])
def test_an_uncracked_game_is_over_and_scores_nothing(lost):
    assert (lost.over, lost.cracked, lost.ranked, lost.score.total) == (True, False, False, 0)
    for move in (lambda: lost.guess("1234"), lost.give_up, lost.with_hint, lost.undo):
        with refused(Reason.GAME_OVER):
            move()


def test_the_clock_runs_from_the_first_symbol_to_the_winning_check():
    waiting = played().with_draft(Draft.empty(CLASSIC).cycle_note("1")).after(500)
    assert waiting.steps == 0
    won = waiting.with_draft(Draft(CLASSIC, "1234")).after(199).check().after(500)
    assert (won.steps, won.seconds) == (199, 1)


def test_a_check_scores_the_row_and_clears_it():
    checked = played().with_draft(Draft(CLASSIC, "1122")).check()
    assert checked.rows == (Row("1122", Clue(1, 1)),)
    assert checked.draft.slots == "...."
    with refused(Reason.ROW_HAS_GAP):
        checked.check()


@pytest.mark.parametrize(
    "change",
    [
        {"hinted": True},
        {"restored": True},
        {"ranks": False},
        {"kind": Kind.PRACTICE},
        {"kind": Kind.SET},
        {"kind": Kind.SHARED},
    ],
)
def test_only_a_fair_game_of_a_mode_with_rankings_is_ranked(change):
    assert played("1234").ranked
    assert played("12345", variant=HARD).ranked
    assert not replace(played("1234"), **change).ranked


def test_digits_and_untimed_practice_have_no_score():
    assert played("1234", variant=DIGITS).score.total == 0
    assert not played(variant=DIGITS).scored
    assert played("1234", kind=Kind.PRACTICE).score.total == 0
    assert played("1234", kind=Kind.SET).score.total == 1300


def test_undo_is_for_practice_alone():
    undone = played("1122", "3344", kind=Kind.PRACTICE).undo()
    assert (undone.guesses, undone.draft.slots) == (("1122",), "3344")
    with refused(Reason.NOTHING_TO_UNDO):
        undone.undo().undo()
    with refused(Reason.UNDO_IS_FOR_PRACTICE):
        played("1122").undo()


def test_each_mode_and_each_date_has_its_own_slot():
    rounds = [played(variant=variant) for variant in (CLASSIC, HARD, DIGITS)]
    rounds += [played(daily=DAY), played(daily=DAY.replace(day=1))]
    rounds += [played(kind=Kind.PRACTICE), played(kind=Kind.SHARED)]
    assert len({round.save_key for round in rounds}) == len(rounds)


def test_all_practice_shares_one_slot():
    rounds = [played(kind=Kind.SET), played(kind=Kind.PRACTICE, variant=HARD)]
    rounds.append(played(kind=Kind.PRACTICE, daily=DAY))
    assert {round.save_key for round in rounds} == {"practice"}


def test_where_there_is_a_score_an_undone_check_still_counts():
    game = played(kind=Kind.SET)
    for guess in ("1122", "3344", "5566"):
        game = game.guess(guess).undo()
        assert game.draft.slots == guess
    won = game.guess(game.secret)
    assert (won.guesses, won.score.total) == (("1122", "3344", "5566", game.secret), 1000)


def test_a_hint_marks_the_row_that_follows_it_and_undo_does_not_wash_it_out():
    game = played("1122", "3344", kind=Kind.PRACTICE).with_hint().with_hint()
    assert game.hinted_rows == {2}
    assert (game.undo().hinted_rows, game.undo().undone) == ({1}, 1)
