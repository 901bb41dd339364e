"""The backdrop and the logo."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.ui import typeset
from game.ui.art.cache import cached
from game.ui.art.pegs import peg
from game.ui.art.shapes import blank, gradient, plate
from game.ui.theme import BLACK, WHITE, Colour, Theme, mix

_HALO_GRID = 16
_DOTS_ACROSS = 20
_EMBER = (255, 92, 84)
LOGO_ASPECT = 8.0


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int], theme: Theme) -> Surface:
    """A pegboard lit from above."""
    light = Surface((_HALO_GRID, _HALO_GRID), 0, 32)
    for x in range(_HALO_GRID):
        for y in range(_HALO_GRID):
            distance = math.hypot((x + 0.5) / _HALO_GRID - 0.5, y / _HALO_GRID * 0.8)
            light.set_at((x, y), mix(theme.backdrop, theme.halo, math.exp(-4.2 * distance**2)))
    surface = pygame.transform.smoothscale(light, size)
    if theme.halo != theme.backdrop:
        pitch = max(8, min(size) // _DOTS_ACROSS)
        side = max(2, pitch // 11)
        dot = plate((side, side), side, theme.edge).copy()
        dot.set_alpha(44)
        columns, rows = (range(pitch // 2, length, pitch) for length in size)
        surface.blits([(dot, (x, y)) for x in columns for y in rows], doreturn=False)
    return surface


def _lettering(text: str, face: typeset.Face, top: Colour, bottom: Colour) -> Surface:
    letters = typeset.render(text, face, WHITE)
    letters.blit(gradient(letters.size, top, bottom), (0, 0), None, pygame.BLEND_RGBA_MULT)
    return letters


@cached
def logo(height: int, theme: Theme) -> Surface:
    """CODEBREAKER, with the red peg for its O."""
    face = typeset.Face(height, heading=True)
    plain = (theme.text, mix(theme.text, theme.edge, 0.5))
    bright = (mix(theme.accent, WHITE, 0.35), mix(theme.accent, _EMBER, 0.3 * (not theme.light)))
    parts = [
        _lettering("C", face, *plain),
        peg("1", round(height * 0.82), theme.light),
        _lettering("DE", face, *plain),
        _lettering("BREAKER", face, *bright),
    ]
    picture = blank((sum(part.width for part in parts), height))
    x, depth = 0, max(1, height // 18)
    for part in parts:
        y = (
            (height - part.height) // 2
            if part is parts[1]
            else height // 2 - typeset.middle("H", face)
        )
        shadow = part.copy()
        shadow.fill((*BLACK, 40 if theme.light else 150), special_flags=pygame.BLEND_RGBA_MULT)
        picture.blits([(shadow, (x, y + depth)), (part, (x, y))], doreturn=False)
        x += part.width
    return picture
