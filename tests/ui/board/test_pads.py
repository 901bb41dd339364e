import pygame
import pytest

from game.ui.core.cached import forget_layouts
from scripts.harness.gallery import EXHIBITS


@pytest.mark.parametrize("exhibit", ["SafeBoard-noted", "SafeBoard-notes"])
def test_reused_notes_still_follow_the_pointer_and_each_mark(driver, exhibit):
    EXHIBITS[exhibit](driver)
    looks, (width, height) = set(), driver.page.style.size
    for cell, kind in (
        ("note-0-3", pygame.MOUSEBUTTONDOWN),
        ("note-0-3", pygame.MOUSEBUTTONUP),
        ("note-0-1", pygame.MOUSEMOTION),
        ("note-0-3", pygame.MOUSEMOTION),
    ):
        x, y = driver.page.find(cell).rect.center
        driver.post_mouse(kind, (x / width, y / height))
        driver.settle()
        looks.add(reused := driver.pixels())
        forget_layouts()
        driver.app.nav.top.stale = True
        driver.step()
        assert driver.pixels() == reused
    assert len(looks) >= 3
