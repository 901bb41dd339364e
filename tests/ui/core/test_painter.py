"""Repainting only what changed must leave the very pixels that painting everything would."""

import random

import pygame
import pytest

from game.ui.core.painter import Painter
from game.ui.paint.sprite import at
from scripts.harness.gallery import EXHIBITS


def assert_same_as_a_full_repaint(driver):
    patched = driver.pixels()
    driver.app.window.canvas.fill((255, 0, 255))
    driver.app.stage.expose()
    driver.app.stage.draw()
    assert driver.pixels() == patched


@pytest.mark.parametrize("choices", [{}, {"reduced_motion": True}, {"text_size": 200}], ids=str)
def test_through_a_whole_game(launch, choices):
    driver = launch(mode="classic", secret="3632")
    driver.app.profile.change(**choices)
    for code in ("1122", "3632"):
        driver.guess(code)
        for _ in range(12):
            driver.step(0.09)
            assert_same_as_a_full_repaint(driver)


def test_a_waiting_board_paints_nothing(launch, monkeypatch):
    driver = launch()
    EXHIBITS["Board-practice"](driver)
    shown = []
    monkeypatch.setattr(driver.app.window, "show", shown.append)
    driver.wait(3)
    assert shown == []
    driver.key(pygame.K_RIGHT)
    assert len(shown) == 1


@pytest.mark.parametrize(
    "name", ["Board-practice", "Board-notes", "Sheet", "Sheet-race", "Tutorial"]
)
def test_kept_layouts_and_patches_never_show_an_old_state(launch, name):
    driver, rng = launch(), random.Random(1)
    EXHIBITS[name](driver)
    scene = driver.app.nav.top
    for _ in range(12):
        for _ in range(8):
            choices = [c for c in driver.page.controls if c not in ("pause", "back", "clear")]
            rng.choice([driver.tap, driver.click])(rng.choice(choices))
            driver.key(rng.choice([pygame.K_RETURN, pygame.K_LEFT]))
            if scene in driver.app.nav.stack[:-1]:
                driver.app.nav.back()
        driver.wait(1, 0.5)
        assert_same_as_a_full_repaint(driver)


def test_a_sprite_that_was_drawn_twice_leaves_no_trace():
    ground, red, blue = (at(pygame.Surface((4, 4)), 0, 0) for _ in range(3))
    red.image.fill("red")
    blue.image.fill("blue")
    canvas, painter = pygame.Surface((4, 4)), Painter()
    painter.paint(canvas, [ground, red, blue, red])
    painter.paint(canvas, [ground, red, blue])
    assert canvas.get_at((0, 0)) == pygame.Color("blue")
