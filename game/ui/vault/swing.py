"""The door part-way open, on its hinge at the right."""

import math

from pygame import Rect, Surface, transform

from game.ui.paint import cached
from game.ui.paint.baked import original, scaled
from game.ui.paint.shapes import blank
from game.ui.paint.sprite import Sprite, at
from game.ui.paint.theme import Theme

_THICKNESS = 0.13
_NEARER = 0.07
_WIDEST = math.radians(108)


def widest_angle(leaf: Rect, right: int) -> float:
    """How far it can open without passing `right`."""
    room = (right - leaf.right) / leaf.w - _THICKNESS
    return min(_WIDEST, math.pi / 2 + math.asin(min(1.0, max(0.12, room))))


def _rim(edge: Surface, width: int, thickness: int, height: int) -> Surface:
    picture, half = blank((width + thickness, height)), edge.width // 2
    parts = ((0, half, width // 2), (half, 1, thickness), (half, half, width - width // 2))
    x = 0
    for start, span, length in parts:
        if length:
            part = edge.subsurface(start, 0, span, edge.height)
            transform.scale(part, (length, height), picture.subsurface(x, 0, length, height))
        x += length
    return picture


@cached
def _at_rest(size: tuple[int, int], thickness: int, theme: Theme) -> Surface:
    double = _rim(original(f"{theme.art}/edge.webp"), 2 * size[0], 2 * thickness, size[1])
    picture = transform.smoothscale(double, (size[0] + thickness, size[1]))
    picture.blit(scaled(f"{theme.art}/back.webp", size), (0, 0))
    return picture


def _shape(leaf: Rect, angle: float) -> tuple[Rect, int]:
    """Where its inner face stands, and how thick it looks."""
    face = Rect(
        0,
        0,
        max(2, round(leaf.w * abs(math.cos(angle)))),
        round(leaf.h * (1 + _NEARER * math.sin(angle))),
    )
    face.midleft = (leaf.right - face.w if angle < math.pi / 2 else leaf.right, leaf.centery)
    return face, round(leaf.w * _THICKNESS * math.sin(angle))


def standing_open(leaf: Rect, angle: float, theme: Theme) -> Sprite:
    face, thickness = _shape(leaf, angle)
    return at(_at_rest(face.size, thickness, theme), *face.topleft)


def swinging(front: Surface, leaf: Rect, angle: float, theme: Theme) -> list[Sprite]:
    """It moves too fast for smooth scaling to be seen."""
    (face, thickness), outward = _shape(leaf, angle), angle < math.pi / 2
    rim = _rim(original(f"{theme.art}/edge.webp"), face.w, thickness, face.h)
    side = transform.scale(front if outward else original(f"{theme.art}/back.webp"), face.size)
    return [at(rim, *face.topleft), at(side, face.x + thickness if outward else face.x, face.y)]
