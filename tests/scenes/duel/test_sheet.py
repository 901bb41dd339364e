import pygame
import pytest

from game.rules.duel import Phase
from game.rules.feedback import Clue
from game.rules.match import Level, Seat, Setup
from game.scenes import routes
from scripts.harness import samples
from tests.hands import Cabinet, Finger
from tests.support import give_clue, match, on, press, set_secret, share_a_match, shows, spoken


def _sheet(driver, moves, setup=None):
    driver.open(routes.Sheet(samples.match_session(driver.app, moves, setup)))
    return Finger(driver)


def _phase(driver):
    return match(driver).duel.turn.phase


def test_a_whole_match_on_one_shared_device(hands):
    driver = hands.driver
    share_a_match(hands)
    set_secret(hands, "5246")
    hands.guess("1234")
    give_clue(hands)
    assert "1 square, 1 diamond, 2 circles" in spoken(driver)
    hands.guess("5246")
    hands.press("next")
    set_secret(hands, "0123")
    hands.guess("1234")
    give_clue(hands)
    hands.press("challenge", "choice-0", "next")

    assert on(driver, routes.MatchResult)
    assert (match(driver).points(1), match(driver).winner) == (2, 1)
    assert driver.app.profile.disk.matches.page(0, 9) == [match(driver)]


@pytest.mark.parametrize("device", ["pads", "cabinet"])
def test_with_a_pad_each_only_the_seat_in_turn_acts_and_either_pauses(launch, kiosk, plug, device):
    if device == "pads":
        driver = launch()
        coder, decoder = plug(driver), plug(driver, bare=True)
    else:
        press(driver := kiosk(input_profile="cabinet"), "wake")
        coder, decoder = Cabinet(driver, 0), Cabinet(driver, 1)

    def kept_out(hands):
        hands.wait_until_heard()
        before = (driver.route, match(driver), driver.page.view.focus)
        hands.push("RIGHT", "SELECT", "CHECK", "DELETE")
        return (driver.route, match(driver), driver.page.view.focus) == before

    coder.press("digits", "start")
    assert kept_out(decoder)
    set_secret(coder, "5246")
    assert kept_out(coder)
    coder.push("PAUSE")
    assert on(driver, routes.Pause)
    coder.push("PAUSE")
    decoder.guess("1234")
    assert kept_out(decoder)
    coder.press("peek")
    assert kept_out(decoder)
    coder.press("back")
    give_clue(coder)
    decoder.press("challenge")
    assert kept_out(coder)
    decoder.press("choice-0", "next")
    set_secret(decoder, "1234")
    coder.guess("1234")
    assert match(driver).points(0) == 2


@pytest.mark.parametrize("spares", [0, 1])
def test_with_a_seats_pad_unplugged_the_other_plays_both_seats(driver, plug, spares):
    first, second, *_ = (plug(driver) for _ in range(2 + spares))
    first.press("digits", "start")
    set_secret(first, "1234")
    second.enter("1")
    second.pad.unplug()
    driver.step()
    first.press("resume")
    first.guess("234")
    assert on(driver, routes.Verdict)


def test_a_clue_is_typed_and_a_doubled_enter_gives_none(driver):
    _sheet(driver, "secret:5246")
    driver.guess("1234")
    driver.key(pygame.K_RETURN)
    assert _phase(driver) is Phase.CLUE
    assert shows(driver, "must be true")
    driver.guess("32")
    assert _phase(driver) is Phase.CLUE
    driver.guess("1")
    assert match(driver).duel.turn.table.rows[0].clue == Clue(3, 1)


def test_a_decoders_notes_last_from_turn_to_turn(driver):
    hands = _sheet(driver, "secret:5246")
    hands.press("notes", "key-7", "key-2", "key-2", "notes")
    hands.guess("1234")
    give_clue(hands)
    assert "crossed" in driver.page.controls["key-7"].label
    assert "ringed" in driver.page.controls["key-2"].label


@pytest.mark.parametrize(("clue", "winner"), [("11", 0), ("20", 1)])
def test_a_challenge_states_its_stake_and_names_a_wrong_row(driver, clue, winner):
    hands = _sheet(driver, f"secret:5246 guess:7890 clue:00 guess:1234 clue:{clue}")
    hands.press("challenge")
    assert shows(driver, "you win", "MAXIMILIAN wins")
    hands.press("back")
    assert _phase(driver) is Phase.GUESS
    hands.press("challenge", "choice-0")
    driver.settle()
    assert match(driver).duel.winner == winner
    assert shows(driver, "row 2") is bool(winner)


def test_there_is_no_challenge_before_a_clue(driver):
    _sheet(driver, "secret:5246").press("challenge")
    assert on(driver, routes.Sheet)


@pytest.mark.parametrize(("answer", "winner"), [("accept", 0), ("challenge choice-0", 1)])
def test_the_last_chance_follows_the_eighth_clue_and_cannot_be_skipped(driver, answer, winner):
    hands = _sheet(driver, "secret:5246" + " guess:1234 clue:11" * 7 + " guess:1234")
    driver.guess("00")
    driver.key(pygame.K_RETURN)
    assert _phase(driver) is Phase.LAST_CHANCE
    hands.press(*answer.split())
    assert match(driver).duel.winner == winner


@pytest.mark.parametrize("counter", [True, False])
def test_the_counter_goes_by_the_clues_as_given_and_only_if_it_is_on(driver, counter):
    hands = _sheet(driver, "secret:5246 guess:1234", Setup(samples.SEATS, counter=counter))
    give_clue(hands, (3, 1))
    assert ("0 codes" in spoken(driver)) is counter


def test_in_an_automatic_race_the_second_player_gets_an_equal_turn(driver):
    hands = Finger(driver)
    hands.press("digits", "format-less", "clues-more", "start")
    set_secret(hands, "5246")
    set_secret(hands, "0395")
    assert "challenge" not in driver.page.controls
    hands.guess("0395", "5246")
    assert (match(driver).over, match(driver).winner) == (True, None)


@pytest.mark.parametrize("level", Level)
def test_the_computer_decodes_from_true_clues_and_never_challenges_them(driver, level):
    hands = _sheet(driver, "secret:5246", Setup((Seat("ME"), Seat("COMPUTER", level))))
    while on(driver, routes.Sheet):
        give_clue(hands) if _phase(driver) is Phase.CLUE else driver.step(1)
    table = match(driver).duel.turn.table
    assert not table.challenged
    assert table.cracked or level is Level.CASUAL


def test_the_computer_challenges_clues_that_fit_no_number(driver):
    hands = Finger(driver)
    hands.press("digits", "player-1-less", "start")
    set_secret(hands, "5246")
    driver.type_code("1")
    driver.until(lambda: _phase(driver) is Phase.CLUE, 1)
    give_clue(hands, (3, 1))
    driver.until(lambda: on(driver, routes.Verdict), 1)
    assert match(driver).duel.turn.table.challenged
    assert match(driver).duel.winner == 1


def test_the_computer_as_coder_gives_true_clues(driver):
    hands = Finger(driver)
    hands.press("digits", "player-0-more", "start")
    for guess in ("1234", "5678"):
        hands.guess(guess)
        assert "peek" not in driver.page.controls
        driver.until(lambda: _phase(driver) is Phase.GUESS, 1)
    hands.press("challenge", "choice-0")
    assert match(driver).duel.winner == 0


def test_an_unfinished_match_resumes_at_its_turn_with_the_secret_hidden(launch, tmp_path):
    seen = set()
    for secret in ("5246", "0395"):
        hands = Finger(driver := launch(tmp_path / secret))
        hands.press("digits", "start")
        set_secret(hands, secret)
        hands.guess("1234")
        give_clue(hands, (1, 1))
        hands.enter("78")
        before = match(driver)
        press(driver := launch(tmp_path / secret), "continue")
        assert match(driver) == before
        seen.add((driver.pixels(), spoken(driver)))
    assert len(seen) == 1
