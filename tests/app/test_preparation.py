import pygame
import pytest

from game.app.preparation import Preparation
from game.scenes import routes
from game.store.engine import database
from game.ui.paint import baked
from tests.support import on


def test_nothing_is_prepared_while_the_screen_moves(driver, monkeypatch):
    moving = []
    monkeypatch.setattr(Preparation, "step", lambda *_: moving.append(driver.app.stage.moving))
    driver.open(routes.Settings())
    driver.wait(0.5, 1 / 60)
    assert 0 < len(moving) < 20
    assert not any(moving)


@pytest.mark.parametrize("visits", [False, True])
def test_resting_on_a_card_is_not_seen_heard_or_stored(launch, kiosk, monkeypatch, visits):
    driver = kiosk() if visits else launch()
    driver.app.nav.reset(routes.Menu())
    driver.wait(2)
    monkeypatch.delattr(database, "commit")
    for card in list(driver.page.controls):
        driver.post_mouse(pygame.MOUSEMOTION, driver.place_of(card))
        driver.step()
        before = driver.pixels(), list(driver.heard), list(driver.said)
        driver.wait(0.5)
        assert (driver.pixels(), list(driver.heard), list(driver.said)) == before
        assert on(driver, routes.Menu)
    monkeypatch.undo()


@pytest.mark.parametrize("card", ["hard", "safes", "digits", "records", "free"])
def test_the_card_that_is_rested_on_opens_with_its_art_ready(launch, monkeypatch, card):
    driver = launch(size=(830, 490))  # No other test has left pictures of this size.
    driver.post_mouse(pygame.MOUSEMOTION, driver.place_of(card))
    driver.wait(2)
    scaled = []
    monkeypatch.setattr(baked, "_best_copy", lambda name, size: scaled.append(name) or name)
    driver.click(card)
    assert not on(driver, routes.Menu)
    assert set(scaled) <= {"dark/key-down.png"}
