import pygame
import pytest

from game.play.modes import menu_modes
from game.play.safes.wall import Safes
from game.scenes import routes
from tests.support import game, miss, on, press, win


def test_a_first_game_is_one_press_from_launch(driver):
    driver.key(pygame.K_RETURN)
    assert game(driver).mode == "easy"


@pytest.mark.parametrize("link", ["digits", "free", "records", "help", "settings"])
def test_esc_and_a_pads_back_button_go_back_but_never_quit(driver, plug, link):
    pad = plug(driver)
    for back in (lambda: driver.key(pygame.K_ESCAPE), lambda: pad.push("DELETE")):
        press(driver, link)
        assert not on(driver, routes.Menu)
        back()
        back()
        assert on(driver, routes.Menu)
    assert not driver.app.quitting


def test_it_has_at_most_eight_cards():
    assert len(menu_modes()) <= 8


def test_the_gold_button_leads_from_easy_to_classic_and_then_the_daily(driver):
    press(driver, "tutorial", "back")
    played = []
    for _ in range(6):
        press(driver, "play")
        if on(driver, routes.Calendar):
            press(driver, "code")
        played.append(game(driver).mode)
        win(driver)
        driver.app.nav.home()
        driver.step()
    assert played == ["easy", "easy", "easy", "classic", "daily", "classic"]


def test_continue_offers_the_latest_game_of_any_kind_and_saved_games_the_rest(launch):
    miss(driver := launch(mode="hard"))
    press(driver, "pause", "menu")
    assert "saved" not in driver.page.controls
    safe = driver.app.supply(Safes).open_door(1)
    safe.edit(safe.view.draft.put(0, "1"))
    press(driver := launch(), "continue")
    assert driver.route.session.view.draft.symbols == "1"
    press(driver, "pause", "menu", "saved", "saved-1")
    assert on(driver, routes.Pause) and game(driver).mode == "hard"


def test_quit(driver):
    press(driver, "quit")
    assert driver.app.quitting
