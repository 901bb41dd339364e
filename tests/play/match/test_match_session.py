from dataclasses import astuple, replace

import pytest

from game.play.match.outcome import Ending, game_outcome, match_outcome
from game.play.match.session import MatchSession
from game.play.match.view import seat_view
from game.rules.feedback import Clue
from game.rules.match import Act, Level, Match, Move, Seat, Setup
from game.rules.match_game import Phase
from game.rules.refusal import Reason
from tests.rules.samples import DAY, match_after, moved, refused

MISS = " guess:1234 clue:11"
ROBOT = Seat("COMPUTER", Level.SHARP)


@pytest.fixture
def profile(driver):
    return driver.app.profile


def against_computer(script, computer):
    seats = (ROBOT, Seat("Bob")) if computer == 0 else (Seat("Ann"), ROBOT)
    return moved(Match.new("match", Setup(seats), DAY), script)


def play_out(session):
    """Let the computer move until a person must, or the game is over."""
    for _ in range(10_000):
        if session.opened or session.view.my_turn:
            return
        session.tick(100)
        if move := session.computer_move:
            session.play(move)
    raise TimeoutError


@pytest.mark.parametrize("script", ["", " guess:1234", " guess:1234 look clue:11 guess:7890"])
def test_a_seats_view_is_the_same_whatever_the_others_secret(script):
    one, other = (
        match_after(f"secret:5246 secret:{secret}{script}", race=True, counter=True, first=0)
        for secret in ("0395", "8761")
    )
    assert seat_view(one, 0) == seat_view(other, 0)
    assert "0395" in str(astuple(seat_view(one, 1)))


def test_the_whole_match_is_given_out_only_between_games(profile):
    session = MatchSession(profile, match_after("secret:5246", first=0))
    assert session.opened is None
    session.play(Move(0, Act.GUESS, "5246"))
    assert session.opened.game.winner == 0


def test_a_move_for_the_wrong_seat_is_refused(profile):
    session = MatchSession(profile, match_after("secret:5246 guess:1234", first=0))
    for move in (Move(0, Act.LOOK), Move.clue(0, Clue(1, 1))):
        with refused(Reason.OUT_OF_TURN):
            session.play(move)


def test_each_move_is_saved(profile):
    session = MatchSession(profile, match_after(first=0))
    moves = (Move(1, Act.SECRET, "5246"), Move(0, Act.GUESS, "1234"), Move(1, Act.LOOK))
    for count, move in enumerate(moves, 1):
        session.play(move)
        assert profile.store.unfinished()[0].moves == moves[:count]


def test_two_computers_play_a_match_with_no_screen(profile):
    session = MatchSession(profile, Match.new("match", Setup((ROBOT, ROBOT)), DAY))
    play_out(session)
    session.next_game()
    play_out(session)
    assert session.opened.over
    assert not any(game.tables[0].wrong_rows for game in session.opened.games)


def test_the_computer_challenges_clues_that_fit_no_number(profile):
    session = MatchSession(profile, against_computer("secret:5246 guess:1234 clue:31", 0))
    play_out(session)
    assert game_outcome(session.opened.game).ending is Ending.CHALLENGE_WON


def test_a_computer_as_coder_cannot_be_challenged_and_leaves_no_last_chance(profile):
    session = MatchSession(profile, against_computer("secret:5246" + MISS * 7, 1))
    assert session.view.stake is None
    with refused(Reason.CLUES_ARE_AUTOMATIC):
        session.play(Move(0, Act.CHALLENGE))
    assert session.play(Move(0, Act.GUESS, "1234")).row.clue == Clue(1, 1)
    assert game_outcome(session.opened.game).ending is Ending.HELD_OUT


@pytest.mark.parametrize(
    ("script", "winner"),
    [
        (" guess:1234 clue:40", 0),
        (MISS + " challenge", 1),
        (MISS * 8 + " challenge", 1),
        (MISS * 8 + " accept", 1),
    ],
)
def test_what_version_1_allowed_is_stored_and_opens_with_its_result(profile, script, winner):
    old = against_computer("secret:5246" + script, 1)
    profile.save(old)
    assert profile.store.unfinished() == [old]
    assert MatchSession(profile, old).opened.game.winner == winner


def test_a_version_1_match_left_at_a_last_chance_against_the_computer_ends(profile):
    old = against_computer("secret:5246" + MISS * 8, 1)
    assert old.game.turn.phase is Phase.LAST_CHANCE
    assert MatchSession(profile, old).opened.game.winner == 1


@pytest.mark.parametrize(("ending", "rests"), [("accept", True), ("guess:5246", False)])
def test_only_a_coders_win_rests_on_a_wrong_clue(ending, rests):
    first = "secret:5246 guess:1234 clue:00" + MISS * (7 if rests else 1)
    match = match_after(f"{first} {ending} next secret:5246 guess:5246", first=0)
    outcome = game_outcome(match.games[0])
    assert [outcome.rests_on(table) for table in outcome.unchallenged] == [rests]
    assert match_outcome(match).doubtful == ((1,) if rests else ())


def test_the_counter_goes_by_the_clues_as_given():
    match = match_after("secret:5246 guess:1234 clue:31", counter=True, first=0)
    assert seat_view(match, 0).decoding.left == 0
    unlit = replace(match, setup=replace(match.setup, counter=False))
    assert seat_view(unlit, 0).decoding.left is None
