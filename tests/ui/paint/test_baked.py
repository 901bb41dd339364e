import pygame
import pytest

from game.ui.paint.baked import SMALL_COPIES, original, resized


@pytest.mark.parametrize(("name", "side"), SMALL_COPIES.items())
def test_a_small_copy_shows_the_same_picture(name, side):
    assert original(f"small/{name}").size == (side, side)
    size = (side // 2, side // 2)
    small, full = resized(name, size), pygame.transform.smoothscale(original(name), size)
    alike = pygame.transform.threshold(None, small, None, (24, 24, 24, 24), None, 0, full)
    assert alike > 0.97 * size[0] * size[1]
