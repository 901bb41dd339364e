"""The Coder's turn: the envelope and the two counts."""

import pygame
import pytest

from game.rules.feedback import Clue
from game.rules.match import Level, Seat
from game.scenes import routes
from game.system.audio import Sound
from tests.hands import Cabinet, Finger, Keyboard
from tests.matches import count, give_clue, hold_envelope, match, sit_down, window
from tests.support import on, post, press, shows, spoken

ASKED = "secret:5246 guess:1234"


def table(driver):
    return match(driver).game.tables[0]


def test_the_envelope_is_open_only_while_it_is_held_and_counts_can_be_given_meanwhile(hands):
    driver = hands.driver
    hands.press("digits")
    sit_down(driver, ASKED)
    assert window(driver) is None
    hold_envelope(hands, True)
    driver.wait(6)
    two_handed = isinstance(hands, Finger | Keyboard)
    if two_handed:
        count(hands, 1, 1)
    assert (window(driver).secret, window(driver).guess) == ("5246", "1234")
    hold_envelope(hands, False)
    assert window(driver) is None
    assert (table(driver).looks, driver.heard.count(Sound.ENVELOPE)) == (1, 1)
    if not two_handed:
        count(hands, 1, 1)
    hands.use("CHECK", "check")
    assert table(driver).rows[0].clue == Clue(1, 1)


def test_press_to_open_needs_no_holding(hands):
    driver = hands.driver
    driver.app.profile.change(press_to_open=True)
    hands.press("digits")
    sit_down(driver, ASKED)
    hands.press("envelope")
    driver.wait(2)
    count(hands, 1, 1)
    assert window(driver).secret == "5246"
    hands.use("CHECK", "check")
    hands.guess("5678")
    assert window(driver) is None


@pytest.mark.parametrize("press_to_open", [False, True])
def test_an_interruption_shuts_the_envelope(driver, press_to_open):
    driver.app.profile.change(press_to_open=press_to_open)
    sit_down(driver, ASKED)
    hold_envelope(Keyboard(driver), True)
    assert window(driver)
    post(driver, pygame.WINDOWFOCUSLOST)
    press(driver, "resume")
    assert on(driver, routes.Sheet)
    assert window(driver) is None


def test_a_decoders_doubled_press_does_not_open_the_envelope(driver, plug):
    hands = plug(driver)
    sit_down(driver, "secret:5246")
    hands.enter("1234")
    hands.press("check")
    hands.hold("SELECT", True)
    driver.wait(1)
    assert (window(driver), table(driver).looks) == (None, 0)


def test_the_stamps_land_in_their_fixed_order_and_the_circles_follow(driver):
    sit_down(driver, ASKED)
    assert "How many squares?" in spoken(driver)
    driver.heard.clear()
    driver.type_code("1")
    assert spoken(driver) == "1 square. How many diamonds?"
    driver.type_code("2")
    assert spoken(driver) == "1 square, 2 diamonds, 1 circle"
    driver.wait(1)
    assert list(driver.heard) == [
        Sound.STAMP_SQUARE,
        *[Sound.STAMP_DIAMOND] * 2,
        Sound.STAMP_CIRCLE,
    ]


@pytest.mark.parametrize(
    "changes",
    [
        ("diamonds-0",),
        ("delete", "diamonds-0"),
        ("delete", "delete", "squares-2", "diamonds-0"),
        ("squares-3", "squares-2", "check", "diamonds-0"),
    ],
)
def test_either_count_can_be_changed_until_the_clue_is_given(driver, changes):
    sit_down(driver, ASKED)
    Finger(driver).press("squares-2", "diamonds-2", *changes)
    assert table(driver).pending
    Finger(driver).press("check")
    assert table(driver).rows[0].clue == Clue(2, 0)


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("4", "That cannot be four squares"),
        ("7", "only four shapes"),
        ("23", "only four shapes"),
        ("2\n", "then how many diamonds"),
    ],
)
def test_a_count_that_cannot_be_is_refused_with_the_reason(driver, typed, why):
    sit_down(driver, ASKED)
    assert "squares-4" not in driver.page.controls
    (driver.guess if typed.endswith("\n") else driver.type_code)(typed.strip())
    assert shows(driver, why)
    assert table(driver).pending


def test_diamonds_wait_for_the_squares(driver):
    sit_down(driver, ASKED)
    press(driver, "diamonds-1")
    assert shows(driver, "First choose how many squares")


def test_an_impossible_clue_stands_and_a_third_digit_starts_again(driver):
    sit_down(driver, ASKED)
    driver.guess("0231")
    assert table(driver).rows[0].clue == Clue(3, 1)


def test_four_circles_get_their_cheer(driver):
    sit_down(driver, "secret:5246 guess:7890")
    give_clue(Finger(driver))
    assert Sound.FOUR_CIRCLES in driver.heard


def test_against_the_computer_the_secret_is_simply_shown(driver):
    sit_down(driver, ASKED, seats=(Seat("COMPUTER", Level.SHARP), Seat("Bob")))
    assert window(driver).secret == "5246"
    press(driver, "envelope")
    assert table(driver).looks == 0


@pytest.mark.parametrize("device", ["pads", "cabinet"])
def test_with_a_pad_each_only_the_coders_opens_the_envelope(launch, kiosk, plug, device):
    if device == "cabinet":
        driver = kiosk(input_profile="cabinet")
        decoder, coder = Cabinet(driver, 0), Cabinet(driver, 1)
        coder.push("SELECT")
    else:
        driver = launch()
        decoder, coder = plug(driver), plug(driver)
    sit_down(driver, ASKED, own_pads=True)
    hold_envelope(decoder, True)
    driver.wait(0.5)
    assert window(driver) is None
    hold_envelope(coder, True)
    assert window(driver)
    decoder.push("PAUSE")
    assert on(driver, routes.Pause)


def test_a_cabinet_with_one_stick_plays_both_seats(kiosk):
    driver = kiosk(input_profile="cabinet")
    stick = Cabinet(driver)
    stick.push("SELECT")
    sit_down(driver, ASKED, own_pads=True)
    give_clue(stick)
    assert table(driver).rows


def test_with_a_pad_unplugged_the_other_plays_both_seats(driver, plug):
    decoder, coder = plug(driver), plug(driver)
    sit_down(driver, ASKED, own_pads=True)
    coder.pad.unplug()
    driver.step()
    give_clue(decoder)
    assert table(driver).rows


def test_by_ear_the_secret_is_one_press_away_and_only_that_press_speaks_it(launch):
    sit_down(driver := launch(narrate=True), ASKED)
    assert "N says your secret aloud" in spoken(driver)
    hold_envelope(hands := Keyboard(driver), True)
    assert spoken(driver) == "The envelope is open. N says your secret aloud."
    hold_envelope(hands, False)
    for keys in (["N"], ["UP", "SELECT"]):
        hands.push(*keys)
        assert "Your secret: 5, 2, 4, 6. The guess: 1, 2, 3, 4." in spoken(driver)
