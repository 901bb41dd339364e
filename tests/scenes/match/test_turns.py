"""The Decoder's turn, the sheet, and how games end."""

import pytest

from game.play.match.outcome import game_outcome
from game.rules.feedback import Clue
from game.rules.match import Level, Seat
from game.scenes import routes
from game.system.audio import Sound
from game.text import match as words
from game.text.symbols import plain
from game.ui.desk import ink
from game.ui.desk.sheet import RuledTable
from tests.hands import Finger, Keyboard
from tests.matches import give_clue, match, sit_down, window
from tests.support import on, press, shows, spoken

MISS = " guess:1234 clue:11"
RACE = "secret:5246 secret:0395"  # Ann's, then Bob's.
RACE_MISSES = " guess:1234 clue:01 guess:1234 clue:11"


def view(driver):
    return driver.route.session.view


def test_each_table_is_a_press_away_and_says_whose_it_is(driver):
    sit_down(driver, RACE + RACE_MISSES, race=True)
    assert shows(driver, "Ann’s sheet", "Decoder table: guesses at Bob’s number")
    press(driver, "turn-over")
    assert shows(driver, "Ann’s sheet", "Coder table: clues given to Bob")
    press(driver, "key-5")
    assert shows(driver, "Decoder table: guesses")


def test_in_a_race_a_clue_stays_on_show_for_a_moment(driver):
    sit_down(driver, RACE, race=True, automatic=True)
    driver.guess("1234")
    assert shows(driver, "Bob, make a guess", "clues given to Ann")
    driver.wait(2.5)
    assert shows(driver, "guesses at Ann’s number")


def drawn_sizes(driver, monkeypatch):
    sizes = {"digit": [], "imprint": []}
    for name, found in sizes.items():
        draw = getattr(ink, name)
        spy = lambda kind, size, *rest, draw=draw, found=found: (  # noqa: E731
            found.append((kind, size)) or draw(kind, size, *rest)
        )
        monkeypatch.setattr(ink, name, spy)
    driver.app.nav.top.stale = True
    driver.step()
    monkeypatch.undo()
    # The secret's row is sealed and the keypad comes later, so the first 9 is a played one.
    return next(size for digit, size in sizes["digit"] if digit == "9"), sizes["imprint"][0][1]


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)])
@pytest.mark.parametrize("rows", [1, 7])
def test_shapes_are_as_large_as_digits_and_large_text_shrinks_neither(
    launch, monkeypatch, size, rows
):
    sit_down(
        driver := launch(size=size), "secret:5246" + " guess:9876 clue:10" * rows, counter=True
    )
    digit, shape = drawn_sizes(driver, monkeypatch)
    assert digit == shape >= 36
    for text_size in (125, 200):
        driver.app.profile.change(text_size=text_size)
        assert min(drawn_sizes(driver, monkeypatch)) >= digit


def test_a_decoders_notes_last_from_turn_to_turn(driver):
    sit_down(driver, "secret:5246")
    press(driver, "notes", "key-7", "key-2", "key-2", "notes")
    driver.guess("1234")
    give_clue(Keyboard(driver))
    assert (view(driver).draft.notes.crossed, view(driver).draft.notes.ringed) == ("7", "2")


def test_a_crack_in_a_race_is_announced_with_one_guess_to_draw(driver):
    sit_down(driver, RACE, race=True)
    spoken(driver)
    driver.guess("0395")
    assert shows(driver, "Bob, one guess to draw", "Ann has cracked the number")
    assert "one guess to draw" in spoken(driver)
    driver.guess("1234")
    give_clue(Finger(driver))
    assert shows(driver, "Ann has cracked the number")
    assert not shows(driver, "No guesses are left")


@pytest.mark.parametrize(
    ("moves", "race", "focus", "risk"),
    [
        ("secret:5246" + MISS * 8, False, "challenge", "risks nothing"),
        (RACE + " guess:0395" + MISS, True, "challenge", "risks nothing"),
        (RACE + RACE_MISSES * 8, True, "accept", "Accept, and you draw"),
    ],
)
def test_the_last_chance_says_what_it_risks_and_has_the_focus_if_nothing(
    driver, moves, race, focus, risk
):
    sit_down(driver, moves, race=race)
    assert driver.page.interaction.focus == focus
    assert shows(driver, risk)


def test_a_doubled_press_does_not_answer_the_last_chance(driver):
    sit_down(driver, "secret:5246" + MISS * 7 + " guess:1234")
    give_clue(hands := Keyboard(driver))
    hands.push("CHECK")
    assert on(driver, routes.Sheet)


@pytest.mark.parametrize(("clue", "winner"), [("11", 1), ("20", 0)])
def test_a_challenge_states_its_stake_and_sets_each_clue_beside_the_true(driver, clue, winner):
    sit_down(driver, f"secret:5246 guess:1234 clue:{clue}")
    press(driver, "challenge")
    assert shows(driver, "If all were true, Bob wins")
    Keyboard(driver).press("not-now", "challenge")
    assert not match(driver).game.over
    press(driver, "challenge")
    driver.settle()
    assert match(driver).game.winner == winner
    assert shows(driver, "Given", "True")
    assert ("The true clue for row 1" in spoken(driver)) == (winner == 0)


def test_there_is_no_challenge_before_a_clue(driver):
    sit_down(driver, "secret:5246")
    press(driver, "challenge")
    assert on(driver, routes.Sheet)
    assert Sound.REFUSE in driver.heard


def test_a_win_that_rested_on_an_unchallenged_wrong_clue_says_so(driver):
    sit_down(driver, "secret:5246 guess:1234 clue:00" + MISS * 7)
    press(driver, "accept")
    played = match(driver)
    reason = words.game_reason(played.setup, game_outcome(played.game))
    assert shows(driver, plain(reason), "Bob gave 1 wrong clue", "A challenge would have won")


def test_four_circles_in_a_race_say_whose_they_are(driver):
    sit_down(driver, RACE + " guess:1246", race=True)
    give_clue(Finger(driver), Clue(0, 0))
    assert shows(driver, "Bob, make a guess", "Four circles for Ann")


@pytest.mark.parametrize("level", Level)
def test_the_computer_decodes_from_a_persons_clues(driver, level):
    sit_down(driver, "secret:5246", seats=(Seat("COMPUTER", level), Seat("Bob")))
    while True:
        driver.until(lambda: on(driver, routes.Verdict) or window(driver), 0.5)
        if on(driver, routes.Verdict):
            break
        give_clue(Keyboard(driver))
    assert not match(driver).game.tables[0].challenged


def test_an_unfinished_match_resumes_at_its_turn_with_the_envelope_shut(launch):
    sit_down(driver := launch(), "secret:5246 guess:1234 look")
    press(driver := launch(), "digits", "continue")
    assert (view(driver).coding.pending, view(driver).coding.looks) == ("1234", 1)
    assert window(driver) is None


def test_in_a_race_the_waiting_player_sees_their_own_table_and_no_secret(driver, monkeypatch):
    def tables():
        with monkeypatch.context() as patch:
            drawn, place = [], RuledTable.place
            patch.setattr(
                RuledTable, "place", lambda *on: (drawn.append(on[0]._writing), place(*on))
            )
            driver.app.nav.top.stale = True
            driver.step()
        return [(one.decoder, [row.guess for row in one.rows], one.secret) for one in drawn]

    sit_down(driver, RACE + " guess:1234 clue:01 guess:9876 clue:10", race=True)
    assert tables() == [(0, ["1234"], ""), (1, ["9876"], "")]
    driver.guess("5678")
    give_clue(Keyboard(driver))
    driver.wait(2.5)
    assert tables() == [(1, ["9876"], ""), (0, ["1234", "5678"], "")]
    assert "Ann’s guesses. Row 1: 1, 2, 3, 4" in plain(driver.app.nav.top.details()[-1])
