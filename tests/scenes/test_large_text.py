"""What 200% text must not take away."""

import pygame
import pytest

from game.scenes import routes
from game.ui.scroll import arrows
from scripts.harness.gallery import EXHIBITS
from tests.support import on, press, shows


def staged(launch, exhibit, size, text_size):
    driver = launch(size=size)
    driver.app.profile.change(text_size=text_size)
    EXHIBITS[exhibit](driver)
    return driver


@pytest.mark.parametrize(
    ("exhibit", "display"), [("Board-hint-reason", "time"), ("SafeBoard-hint", "safe")]
)
def test_a_hint_leaves_pause_and_the_first_display(launch, exhibit, display):
    driver = staged(launch, exhibit, (800, 480), 200)
    assert shows(driver, display)
    press(driver, "pause")
    assert on(driver, routes.Pause)


@pytest.mark.parametrize("exhibit", ["Board", "Board-hard", "Board-digits"])
@pytest.mark.parametrize("size", [(800, 480), (1280, 720)], ids=str)
def test_the_symbol_keys_do_not_shrink(launch, exhibit, size):
    plain, large = (
        staged(launch, exhibit, size, text_size).page.controls["key-1"].rect.w
        for text_size in (100, 200)
    )
    assert large >= plain


def test_an_arrow_shows_that_there_is_more_and_a_tap_on_it_scrolls(launch):
    driver = staged(launch, "Menu", (800, 480), 200)
    assert list(arrows(driver.page, driver.page.viewports[0])) == [1]
    for _ in range(3):
        if tab := arrows(driver.page, driver.page.viewports[0]).get(1):
            for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
                driver.post_finger(kind, (tab.centerx / 800, tab.centery / 480))
            driver.step()
    assert on(driver, routes.Menu)
    assert list(arrows(driver.page, driver.page.viewports[0])) == [-1]


def test_the_whole_menu_shows_at_720p(launch):
    assert not staged(launch, "Menu", (1280, 720), 200).page.viewports
