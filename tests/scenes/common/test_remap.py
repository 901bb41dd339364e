import pygame
import pytest

from game.scenes import routes
from tests.support import game, on, press, shows


@pytest.fixture
def remap(driver):
    press(driver, "settings", "remap")
    return driver


def test_a_remapped_key_replaces_the_old_one_and_is_remembered(remap, launch):
    press(remap, "bind-pause")
    remap.key(pygame.K_o)
    driver = launch(mode="classic")
    driver.key(pygame.K_p)
    assert on(driver, routes.Board)
    driver.key(pygame.K_o)
    assert on(driver, routes.Pause)


def test_a_conflict_is_explained_and_reset_undoes_it(remap):
    press(remap, "bind-pause")
    remap.key(pygame.K_h)
    assert "hint" in remap.app.output.toast.text.lower()
    assert remap.app.profile.settings.bindings["keyboard"]["hint"] == pygame.K_p
    press(remap, "reset")
    assert remap.app.profile.settings.bindings == {}


@pytest.mark.parametrize(
    "key", [(pygame.K_RETURN,), (pygame.K_UP,), (pygame.K_1, pygame.KSCAN_1), (pygame.K_ESCAPE,)]
)
def test_the_keys_that_reach_reset_cannot_be_taken_and_the_wait_ends(remap, key):
    press(remap, "bind-pause")
    remap.key(*key)
    remap.wait(7, 1)
    assert remap.app.profile.settings.bindings == {}
    assert "reset" in remap.page.controls


@pytest.mark.parametrize("bare", [False, True], ids=["pad", "stick"])
def test_a_button_is_remapped_by_its_own_pad_and_a_long_hold_resets_it(driver, plug, bare):
    hands = plug(driver, bare=bare)
    hands.press("settings", "remap", "bind-select")
    hands.push(8, "DELETE", "DELETE")
    press(driver, "classic")
    hands.push("SELECT", 8)
    assert game(driver).draft.symbols == "1"
    hands.hold("SELECT", True)
    driver.wait(6, 1)
    assert driver.app.profile.settings.bindings == {}


def test_a_pad_that_is_not_there_cannot_be_remapped(remap):
    press(remap, "device-more", "bind-select")
    assert shows(remap, "plug")


def test_a_fixed_key_is_refused_with_the_reason(driver):
    driver.open(routes.Remap())
    driver.tap("bind-pause")
    driver.key(pygame.K_TAB)
    assert "cannot be changed" in driver.text


@pytest.mark.parametrize(("axis", "name"), [(4, "LT"), (5, "RT")])
def test_a_trigger_can_be_bound_and_presses_once_a_pull(driver, plug, axis, name):
    def pull():
        for value in (-1, 0.5, 0.9, 1, -1):
            hands.pad.axis(axis, value)
            driver.step()

    hands = plug(driver)
    hands.press("settings", "remap", "bind-select")
    pull()
    assert shows(driver, f"is now {name}")
    hands.push("DELETE", "DELETE")
    press(driver, "classic")
    pull()
    pull()
    assert game(driver).draft.symbols == "11"
