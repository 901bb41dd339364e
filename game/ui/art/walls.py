"""The vault's wall, which is the backdrop of most screens, and the walls of the chapters' rooms."""

import math

import pygame
from pygame import Surface

from game.ui.paint import WHITE, Metal, cached
from game.ui.paint.baked import resized
from game.ui.paint.shapes import Size
from game.ui.paint.theme import Colour, Theme, mix

_GRID = 24
_TILES_DOWN = 2.2
_ROOM_TILES_DOWN = 1.8


def _plain(size: Size, theme: Theme) -> Surface:
    plain = Surface(size, 0, 32)
    plain.fill(theme.backdrop)
    return plain


def _tiled(size: Size, tile: Surface, dim: Colour, bright: Colour) -> Surface:
    """Under a lamp."""
    light = Surface((_GRID, _GRID), 0, 32)
    for x in range(_GRID):
        for y in range(_GRID):
            distance = math.hypot(x / _GRID - 0.6, (y / _GRID - 0.2) * 0.8)
            light.set_at((x, y), mix(dim, bright, round(math.exp(-4 * distance**2), 2)))
    surface, side = pygame.transform.smoothscale(light, size), tile.width
    for x in range(0, size[0], side):
        for y in range(-side // 4, size[1], side):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return surface


@cached
def wall(size: Size, theme: Theme, metal: Metal) -> Surface:
    """Riveted steel under a lamp of the metal's colour."""
    if theme.flat:
        return _plain(size, theme)
    dim, bright = mix(theme.backdrop, metal.light, 0.14), metal.light
    if theme.light:
        dim, bright = (
            mix(mix(WHITE, metal.light, 0.2), metal.lamp, 0.08),
            mix(WHITE, metal.lamp, 0.08),
        )
    side = round(min(size) / _TILES_DOWN)
    return _tiled(size, resized(f"{theme.name}/wall.webp", (side, side)), dim, bright)


@cached
def room_wall(size: Size, theme: Theme, room: str) -> Surface:
    """A chapter's own wall: dimmed by night and paled by day, so that the game stands out."""
    if theme.flat:
        return _plain(size, theme)
    side = round(min(size) / _ROOM_TILES_DOWN)
    tile = resized(f"rooms/{room}.webp", (side, side))
    if not theme.light:
        return _tiled(size, tile, (84, 84, 92), (200, 196, 190))
    tile.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
    tile.fill((160, 160, 160), special_flags=pygame.BLEND_RGB_ADD)
    return _tiled(size, tile, (236, 236, 236), WHITE)
