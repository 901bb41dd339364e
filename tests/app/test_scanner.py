"""Playing with one switch, and nothing else."""

from itertools import pairwise

import pygame
import pytest

from game.play.safes.wall import Safes
from game.scenes import routes
from game.scenes.easy.routes import EasyResult
from scripts.harness.exhibits.safes import lesson_presses
from tests.hands import Keyboard
from tests.solver import naive
from tests.support import finished, game, on, press


class Switch:
    """It waits for the ring to reach a control, and presses. `steps` counts the waiting."""

    def __init__(self, hands, button="SELECT"):
        self.hands, self.driver, self.button, self.steps = hands, hands.driver, button, 0
        self.driver.app.profile.change(scan_tenths=10)

    def press(self, *controls):
        for control in controls:
            self.hands.wait_until_heard()
            for _ in range(200):
                if self.driver.page.interaction.focus == control:
                    break
                self.driver.step(1.01)
                self.steps += 1
            assert self.driver.page.interaction.focus == control
            self.hands.push(self.button)

    def answer(self, code):
        self.press(*(f"key-{symbol}" for symbol in code), "check")


@pytest.mark.parametrize("switch", ["Space", "Enter", "pad"])
def test_an_easy_game_is_won_from_the_menu_with_one_switch(driver, plug, switch, tmp_path):
    hands = plug(driver) if switch == "pad" else Keyboard(driver)
    player = Switch(hands, "CHECK" if switch == "Enter" else "SELECT")
    player.press("easy")
    while on(driver, routes.Board):
        played = game(driver)
        player.answer(naive.fitting(played.variant, played.rows)[0])
    assert on(driver, EasyResult)
    assert finished(tmp_path)[0].game.cracked


def test_a_safe_is_opened_from_the_menu_with_one_key(driver):
    player = Switch(Keyboard(driver))
    player.press("safes", "next", *lesson_presses(0), "next")
    safe = driver.route.session.view
    player.answer(naive.fitting(safe.draft.variant, safe.rows)[0])
    assert driver.app.supply(Safes).progress().stars == {1: 3}


def test_the_next_symbol_is_never_a_whole_lap_away(launch):
    player = Switch(Keyboard(launch(mode="classic")))
    player.press("key-6")
    player.steps = 0
    player.press("key-2")
    assert player.steps <= 3


def test_scanning_is_set_in_settings_shows_its_ring_to_a_mouse_and_can_be_turned_off(driver):
    def focused_over(seconds):
        return {driver.step(0.1) or driver.page.interaction.focus for _ in range(seconds * 10)}

    press(driver, "settings", "access")
    assert len(focused_over(3)) == 1
    driver.click("scan_tenths-more")
    assert focused_over(10) == set(driver.page.controls)
    assert bytes((0, 240, 255)) * 20 in driver.pixels()
    driver.click("scan_tenths-less")
    assert len(focused_over(3)) == 1


def test_one_switch_scrolls_through_a_long_text_and_back_to_its_top(driver):
    driver.open(routes.Dialog("Long", "A line of words that goes on. " * 60))
    player, offsets = Switch(Keyboard(driver)), []
    driver.key(pygame.K_TAB)
    (viewport,) = driver.page.viewports
    for _ in range(12):
        player.press(viewport.id)
        offsets.append(driver.page.interaction.offsets[viewport.id])
    start = offsets.index(0)
    lap = offsets[start : offsets.index(viewport.hidden, start) + 1]
    assert all(0 < after - before < viewport.rect.h for before, after in pairwise(lap))
