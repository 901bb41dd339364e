"""The vault's wall, which is the backdrop of most screens."""

import math

import pygame
from pygame import Surface

from game.ui.paint import WHITE, Metal, cached
from game.ui.paint.baked import resized
from game.ui.paint.theme import Theme, mix

_GRID = 24
_TILES_DOWN = 2.2


@cached
def wall(size: tuple[int, int], theme: Theme, metal: Metal) -> Surface:
    """Riveted steel under a lamp of the metal's colour."""
    if theme.flat:
        plain = Surface(size, 0, 32)
        plain.fill(theme.backdrop)
        return plain
    dim, bright = mix(theme.backdrop, metal.light, 0.14), metal.light
    if theme.light:
        dim, bright = (
            mix(mix(WHITE, metal.light, 0.2), metal.lamp, 0.08),
            mix(WHITE, metal.lamp, 0.08),
        )
    light = Surface((_GRID, _GRID), 0, 32)
    for x in range(_GRID):
        for y in range(_GRID):
            distance = math.hypot(x / _GRID - 0.6, (y / _GRID - 0.2) * 0.8)
            light.set_at((x, y), mix(dim, bright, round(math.exp(-4 * distance**2), 2)))
    surface, side = pygame.transform.smoothscale(light, size), round(min(size) / _TILES_DOWN)
    tile = resized(f"{theme.name}/wall.webp", (side, side))
    for x in range(0, size[0], side):
        for y in range(-side // 4, size[1], side):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return surface
