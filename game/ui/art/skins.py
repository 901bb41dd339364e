"""What boxes are made of: steel plates, wells, displays and keys, at any size."""

from enum import StrEnum

import pygame
from pygame import Rect, Surface

from game.ui.paint import Ink, Style, cached
from game.ui.paint.baked import nine_sliced, scaled
from game.ui.paint.shapes import Size, blit_centred, ring
from game.ui.paint.sprite import Sprite, at
from game.ui.paint.theme import THEMES, Theme, mix

BLEED = 8
"""The room round a skin for its shadow or glow, in units."""
CORNER = 14
_HOVER = (14, 14, 14)


class Skin(StrEnum):
    PLATE = "plate"
    SCREWED = "screwed"
    WELL = "well"
    DISPLAY = "display"
    KEY = "key"
    KEY_DOWN = "key-down"
    GOLD = "gold"
    GOLD_DOWN = "gold-down"


def _rim(theme: Theme, edge: Ink, side: int, bleed: int) -> Surface:
    if theme.flat:
        box = side - 2 * bleed
        return ring((box, box), box // 5, theme.ink(edge), max(2, box // 16))
    if edge == "accent" and theme.accent == THEMES[theme.name].accent:  # Not a venue's own.
        return scaled("lit/rim-gold.png", (side, side))
    return scaled("lit/rim.png", (side, side), mix(theme.ink(edge), theme.night.ink(edge), 0.4))


@cached
def _skin(
    kind: Skin, theme: Theme, size: Size, corner: int, bleed: int, edge: Ink | None, hover: bool
) -> Surface:
    side = 3 * corner
    source = scaled(f"{theme.name}/{kind}.png", (side, side)).copy()
    if hover:
        source.fill(
            _HOVER, special_flags=pygame.BLEND_RGB_SUB if theme.light else pygame.BLEND_RGB_ADD
        )
    if edge:
        rim = _rim(theme, edge, side, bleed)
        blit_centred(source, rim)
    grain = "lit/grain.png" if kind in (Skin.PLATE, Skin.SCREWED) and not theme.flat else ""
    return nine_sliced(source, (size[0] + 2 * bleed, size[1] + 2 * bleed), grain)


def skin(
    style: Style,
    kind: Skin,
    box: Rect,
    edge: Ink | None = None,
    *,
    hover: bool = False,
    corner: int = 0,
) -> Sprite:
    """An `edge` is a lit rim. A box too small for the corners gets smaller ones."""
    inner = max(1, min(corner or style.px(CORNER), min(box.size) // 2))
    bleed = round(inner * BLEED / CORNER)
    picture = _skin(kind, style.theme, box.size, inner + bleed, bleed, edge, hover)
    return at(picture, box.x - bleed, box.y - bleed)
