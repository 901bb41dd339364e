"""Each way in which one game ends. Seat 1 guesses first, at 5246; in a Race seat 0 seeks 0395."""

import pytest

from game.rules.feedback import Clue, Row
from game.rules.match_game import Phase
from game.rules.refusal import Reason
from tests.rules.samples import match_after, refused

TRUE, WRONG = "guess:1234 clue:11 ", "guess:1234 clue:00 "
TRUE_BACK = "guess:1234 clue:01 "
ROUNDS, RACE = "secret:5246 ", "secret:0395 secret:5246 "


@pytest.mark.parametrize(
    ("script", "winner"),
    [
        pytest.param("guess:5246", 1, id="cracked with no clue"),
        pytest.param(TRUE * 7 + "guess:5246", 1, id="cracked on the eighth"),
        pytest.param("guess:1234 clue:40", 1, id="four squares, untrue"),
        pytest.param(TRUE * 8 + "accept", 0, id="out of guesses"),
        pytest.param(WRONG + TRUE * 7 + "accept", 0, id="wrong clue unchallenged"),
        pytest.param(TRUE + WRONG + TRUE + "challenge", 1, id="true challenge"),
        pytest.param(TRUE + "challenge", 0, id="false challenge"),
        pytest.param(TRUE * 7 + WRONG + "challenge", 1, id="true last challenge"),
        pytest.param(TRUE * 8 + "challenge", 0, id="false last challenge"),
    ],
)
def test_a_game_of_rounds_ends(script, winner):
    before = match_after(ROUNDS + script.rpartition(" ")[0]).game
    assert (before.over, before.winner) == (False, None)
    game = match_after(ROUNDS + script).game
    assert (game.over, game.winner) == (True, winner)


@pytest.mark.parametrize(
    ("script", "winner"),
    [
        pytest.param(f"guess:5246 {TRUE_BACK}accept", 1, id="first cracks"),
        pytest.param(TRUE + "guess:0395 accept", 0, id="second cracks"),
        pytest.param("guess:5246 guess:0395", None, id="both crack"),
        pytest.param((TRUE + TRUE_BACK) * 8 + "accept accept", None, id="neither cracks"),
        pytest.param(WRONG + TRUE_BACK + "challenge", 1, id="true challenge"),
        pytest.param(TRUE + WRONG + "challenge", 0, id="false challenge by a liar"),
        pytest.param(f"guess:5246 {WRONG}challenge", 0, id="last challenge beats a crack"),
        pytest.param(f"guess:5246 {TRUE_BACK}challenge", 1, id="false last challenge"),
        pytest.param((TRUE + WRONG) * 8 + "accept challenge", 0, id="second's last challenge"),
    ],
)
def test_a_race_ends(script, winner):
    assert not match_after(RACE + script.rpartition(" ")[0], race=True).over
    match = match_after(RACE + script, race=True)
    assert (match.over, match.game.winner, match.winner) == (True, winner, winner)


def test_automatic_clues_are_true_and_leave_no_last_chance():
    game = match_after(ROUNDS + "guess:1234 " * 8, automatic=True).game
    assert game.tables[0].rows == (Row("1234", Clue(1, 1)),) * 8
    assert (game.over, game.winner) == (True, 0)
    assert match_after(RACE + "guess:5246 guess:1234", race=True, automatic=True).winner == 1


def test_an_impossible_clue_stands_and_is_marked():
    (table,) = match_after(ROUNDS + TRUE + "guess:1234 clue:31").game.tables
    assert (table.rows[1].clue, table.wrong_rows) == (Clue(3, 1), (1,))


@pytest.mark.parametrize(
    ("script", "phase", "seat"),
    [
        ("", Phase.SECRET, 0),
        (ROUNDS, Phase.GUESS, 1),
        (ROUNDS + "guess:1234", Phase.CLUE, 0),
        (ROUNDS + TRUE * 8, Phase.LAST_CHANCE, 1),
    ],
)
def test_whose_turn_it_is(script, phase, seat):
    turn = match_after(script).game.turn
    assert (turn.phase, turn.seat) == (phase, seat)


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("secret:5245", Reason.REPEATED_DIGIT),
        (ROUNDS + "guess:1123", Reason.REPEATED_DIGIT),
        (ROUNDS + "guess:1234 clue:32", Reason.CLUE_TOO_LARGE),
        (ROUNDS + "challenge", Reason.NO_CLUE_YET),
        (ROUNDS + TRUE + "guess:1234 challenge", Reason.OUT_OF_TURN),
        (ROUNDS + TRUE + "accept", Reason.OUT_OF_TURN),
        (ROUNDS + TRUE * 8 + "guess:5246", Reason.OUT_OF_TURN),
        (ROUNDS + "guess:5246 challenge", Reason.OUT_OF_TURN),
        (ROUNDS + "next", Reason.NO_NEXT_GAME),
    ],
)
def test_an_illegal_move_is_refused(script, reason):
    with refused(reason):
        match_after(script)


def test_automatic_clues_cannot_be_challenged():
    with refused(Reason.CLUES_ARE_AUTOMATIC):
        match_after(ROUNDS + "guess:1234 challenge", automatic=True)
