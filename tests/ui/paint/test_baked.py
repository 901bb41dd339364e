import pygame
import pytest

from game.assets import ASSETS
from game.ui.paint.baked import decoded, resized, small_side

ART = ASSETS / "art"
NAMES = sorted(path.relative_to(ART).as_posix() for path in ART.glob("*/*.webp"))


@pytest.mark.parametrize("name", list(filter(small_side, NAMES)))
def test_a_small_copy_shows_the_same_picture(name):
    side = small_side(name)
    assert decoded(f"small/{name}").size == (side, side)
    size = (side // 2, side // 2)
    small, full = resized(name, size), pygame.transform.smoothscale(decoded(name), size)
    alike = pygame.transform.threshold(None, small, None, (24, 24, 24, 24), None, 0, full)
    assert alike > 0.97 * size[0] * size[1]
