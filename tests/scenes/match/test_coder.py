"""The Coder's turn: the envelope and the stamps."""

import pygame
import pytest

from game.rules.feedback import Clue
from game.rules.match import Level, Seat
from game.rules.shapes import Shape
from game.scenes import routes
from game.system.audio import Sound
from tests.hands import Cabinet, Finger, Keyboard, Mouse
from tests.matches import give_clue, hold_envelope, match, sit_down, stamp, window
from tests.support import on, post, press

ASKED = "secret:5246 guess:1234"
SQUARE, DIAMOND, CIRCLE = Shape


def table(driver):
    return match(driver).game.tables[0]


def test_the_envelope_is_open_only_while_it_is_held_and_the_stamps_work_meanwhile(hands):
    driver = hands.driver
    hands.press("digits")
    sit_down(driver, ASKED)
    assert window(driver) is None
    hold_envelope(hands, True)
    driver.wait(6)
    if not isinstance(hands, Mouse):  # It has only one button to press with.
        stamp(hands, CIRCLE, DIAMOND)
        driver.wait(1.5)
        stamp(hands, SQUARE, CIRCLE)
    assert (window(driver).secret, window(driver).guess) == ("5246", "1234")
    hold_envelope(hands, False)
    assert window(driver) is None
    assert (table(driver).looks, driver.heard.count(Sound.ENVELOPE)) == (1, 1)
    if not isinstance(hands, Mouse):
        hands.use("CHECK", "check")
        assert table(driver).rows[0].clue == Clue(1, 1)


def test_press_to_open_needs_no_holding_and_still_takes_six_presses(hands):
    driver = hands.driver
    driver.app.profile.change(press_to_open=True)
    hands.press("digits")
    sit_down(driver, ASKED)
    hands.press("envelope")
    driver.wait(2)
    stamp(hands, SQUARE, DIAMOND, CIRCLE, CIRCLE)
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


def test_a_stick_that_is_held_over_stamps_once(driver, plug):
    hands = plug(driver, bare=True)
    sit_down(driver, ASKED)
    hands.hold("RIGHT", True)
    driver.wait(2)
    assert driver.heard.count(Sound.STAMP_CIRCLE) == 1


@pytest.mark.parametrize("size", [(800, 480), (720, 1280)])
def test_any_shape_can_be_taken_back(launch, size):
    hands = Finger(driver := launch(size=size))
    sit_down(driver, ASKED)
    stamp(hands, CIRCLE, SQUARE, DIAMOND, SQUARE)
    hands.press("slot-2", "delete")  # The diamond, then the square that came last.
    hands.press("check")
    assert table(driver).pending
    stamp(hands, CIRCLE, CIRCLE)
    hands.press("check")
    assert table(driver).rows[0].clue == Clue(1, 0)


def test_a_coder_is_never_offered_four_squares(driver):
    sit_down(driver, ASKED)
    driver.guess("1111")
    assert table(driver).pending
    driver.guess("2")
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
