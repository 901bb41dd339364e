"""No screen promises that a game is kept when it is not."""

import pygame

from game.kiosk.config import KioskConfig
from tests.support import miss, shows, win


def pause_after_a_guess(driver):
    miss(driver)
    driver.key(pygame.K_p)
    return driver.text


def unsaved(launch, tmp_path):
    (tmp_path / "file").touch()
    driver = launch(tmp_path / "file" / "data", mode="classic")
    driver.key(pygame.K_ESCAPE)
    return driver


def test_pause_says_saved_only_where_it_is(launch, tmp_path):
    assert "Your game is saved" in pause_after_a_guess(launch(mode="classic"))
    assert "not being saved" in pause_after_a_guess(unsaved(launch, tmp_path))
    kiosk = launch(kiosk=KioskConfig())
    kiosk.key(pygame.K_SPACE)
    kiosk.step(1)
    kiosk.tap("classic")
    assert "cleared if you walk away" in pause_after_a_guess(kiosk)


def test_a_result_still_says_that_it_is_unsaved_after_its_name_is_changed(launch, tmp_path):
    win(driver := unsaved(launch, tmp_path))
    driver.step(1)
    driver.tap("name")
    driver.write("ABC")
    driver.key(pygame.K_RETURN)
    assert shows(driver, "NAME: ABC", "not being saved")
