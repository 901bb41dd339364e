import pygame
import pytest

from game.scenes import routes
from tests.support import game, on, press


def test_a_first_game_is_one_press_from_launch(driver):
    driver.key(pygame.K_RETURN)
    assert game(driver).mode == "easy"


@pytest.mark.parametrize("link", ["digits", "more", "records", "help", "settings"])
def test_esc_and_a_pads_back_button_go_back_but_never_quit(driver, plug, link):
    pad = plug(driver)
    for back in (lambda: driver.key(pygame.K_ESCAPE), lambda: pad.push("DELETE")):
        press(driver, link)
        assert not on(driver, routes.Menu)
        back()
        back()
        assert on(driver, routes.Menu)
    assert not driver.app.quitting


def test_quit(driver):
    press(driver, "quit")
    assert driver.app.quitting
