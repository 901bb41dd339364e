"""Makes a drawn line of text glow, or casts it in gold."""

import math

import pygame
from pygame import Surface

from game.ui.paint import WHITE, cached
from game.ui.paint.cache import derived
from game.ui.paint.shapes import blank, gradient
from game.ui.paint.theme import Colour, mix

Shades = tuple[Colour, Colour, Colour]
"""The top, the middle and the foot of a letter."""

GOLD: Shades = ((255, 244, 176), (255, 200, 62), (240, 152, 28))
SILVER: Shades = (WHITE, (214, 224, 236), (158, 172, 196))
_OUTLINE = (20, 12, 6)
_BLURRED_HEIGHT = 12


def _coloured(letters: Surface, colour: Colour, alpha: int = 255) -> Surface:
    picture = letters.copy()
    picture.fill((*WHITE, 0), special_flags=pygame.BLEND_RGBA_MAX)
    picture.fill((*colour, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return picture


@derived
def halo(letters: Surface) -> Surface:
    """The light round some letters. Blurs are slow, so it is blurred small."""
    shrink, margin = max(1.0, letters.height / _BLURRED_HEIGHT), 5
    tiny = pygame.transform.smoothscale(
        letters, (max(1, round(letters.width / shrink)), _BLURRED_HEIGHT)
    )
    small = blank((tiny.width + 2 * margin, tiny.height + 2 * margin))
    small.blit(tiny, (margin, margin))
    colour = pygame.transform.average_color(tiny, consider_alpha=True)
    small = _coloured(
        pygame.transform.gaussian_blur(small, 2), (colour[0], colour[1], colour[2]), 180
    )
    return pygame.transform.smoothscale_by(small, shrink)


def _edge(letters: Surface, towards: tuple[int, int], colour: Colour, alpha: int) -> Surface:
    """The sliver of each letter that a shifted copy leaves uncovered."""
    sliver = _coloured(letters, WHITE)
    sliver.blit(letters, towards, special_flags=pygame.BLEND_RGBA_SUB)
    return _coloured(sliver, colour, alpha)


@cached
def cast(letters: Surface, px: int, shades: Shades) -> Surface:
    """Letters `px` high as bevelled metal with a dark outline. The middle stays the middle."""
    bevel, line, depth = max(1, px // 36), max(3, round(px / 11)), max(1, round(px / 16))
    margin, ink = line + depth, letters.get_bounding_rect(128)
    picture = blank((letters.width + 2 * margin, letters.height + 2 * margin))
    dark, spread = _coloured(letters, _OUTLINE), blank(picture.size)
    for step in range(16):
        angle = step * math.tau / 16
        spread.blit(
            dark, (margin + round(line * math.cos(angle)), margin + round(line * math.sin(angle)))
        )
    # Nothing busy should show between the letters.
    outlines = spread.copy()
    spread.set_clip((margin + ink.x, 0, ink.w, spread.height))
    spread.fblits([(outlines, (shift * px // 10, 0)) for shift in (-2, -1, 1, 2)])
    spread.set_clip(None)
    spread = pygame.transform.box_blur(spread, 1)  # Piled-up copies have a ragged edge.
    picture.blits([(spread, (0, depth)), (spread, (0, 0))], doreturn=False)
    side = _coloured(letters, mix(shades[2], _OUTLINE, 0.8))
    for down in (depth, depth // 2):
        picture.blit(side, (margin, margin + down))
    face, half = _coloured(letters, WHITE), ink.h // 2 + 1
    for y, pair in ((ink.y - 1, shades[:2]), (ink.y - 1 + half, shades[1:])):
        face.blit(gradient((face.width, half), *pair), (0, y), special_flags=pygame.BLEND_RGBA_MULT)
    face.blit(_edge(letters, (bevel, bevel), WHITE, 220), (0, 0))
    face.blit(_edge(letters, (-bevel, -bevel), _OUTLINE, 45), (0, 0))
    picture.blit(face, (margin, margin))
    return picture
