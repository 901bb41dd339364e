import pygame
import pytest

from game.play.settings import NO_NAME
from game.scenes import routes
from tests.hands import Cabinet, Finger
from tests.support import finished, game, on, press, shows, win


def _win_and_sign(hands):
    hands.press("classic")
    hands.guess(game(hands.driver).secret)
    hands.press("name")


def test_a_name_is_entered_with_any_one_device(hands, tmp_path):
    _win_and_sign(hands)
    hands.press("key-B", "key-E", "key-C")
    hands.use("DELETE", "delete")
    hands.press("key-A")
    hands.driver.step(1)
    hands.press("done")
    assert finished(tmp_path)[0].player == "BEA"


@pytest.mark.parametrize(
    ("typed", "name"),
    [("   ", "YOU"), ("abcdefghijklm", "ABCDEFGHIJ"), ("a\0b", "A"), ("😀", "YOU")],
)
def test_odd_typing_leaves_a_name_that_can_be_shown(board, tmp_path, typed, name):
    win(board)
    press(board, "name")
    board.write(typed)
    board.key(pygame.K_RETURN)
    assert finished(tmp_path)[0].player == name


@pytest.mark.parametrize(
    ("letters", "why"), [("AB", "three"), ("ASS", "cannot"), ("ZZZ", "cannot")]
)
def test_a_kiosk_refuses_short_rude_and_the_operators_words(kiosk, tmp_path, letters, why):
    press(driver := kiosk(blocked_words=("zzz",)), "wake")
    _win_and_sign(Finger(driver))
    Finger(driver).enter(letters)
    press(driver, "done")
    assert why in driver.app.output.toast.text
    assert finished(tmp_path)[0].player == NO_NAME


def test_mashing_the_buttons_does_not_sign_a_score(kiosk):
    press(driver := kiosk(input_profile="cabinet"), "wake")
    _win_and_sign(hands := Cabinet(driver))
    for _ in range(15):
        hands.push("SELECT", "CHECK")
        driver.step(0.1)
    assert on(driver, routes.TextEntry)
    assert shows(driver, "AAA")
