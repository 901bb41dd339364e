"""The chapters' rooms and treasures, and the badges of feats."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect, Surface

from game.text.mood import Mood
from game.ui.art import icon
from game.ui.art.walls import room_wall
from game.ui.core import Node, Page
from game.ui.paint import BLACK, Style, cached, centred
from game.ui.paint.baked import resized, scaled
from game.ui.paint.shapes import blit_centred
from game.ui.paint.theme import Theme
from game.ui.vault.robot import Robot
from game.ui.widgets import Picture, Stamped

ARRIVAL_GAP = 0.3
_ENGRAVED = (74, 38, 4)


def room(name: str) -> Callable[[Style], Surface]:
    """For a `Backdrop`."""
    return lambda style: room_wall(style.size, style.theme, name)


@cached
def treasure_picture(name: str, side: int, theme: Theme, *, won: bool = True) -> Surface:
    """Until it is won, only its shape shows."""
    picture = resized(f"rooms/{name}-{theme.art}.webp", (side, side))
    if not won:
        picture.fill(BLACK, special_flags=pygame.BLEND_RGB_MULT)
        picture.fill((110, 110, 110) if theme.flat else theme.edge, None, pygame.BLEND_RGB_ADD)
    return picture


def treasure(name: str, size: float, most: float = 0, *, won: bool = True) -> Node:
    def draw(style: Style, px: int) -> Surface:
        return treasure_picture(name, px, style.theme, won=won)

    return Picture(draw, size, most=most)


@cached
def _badge(name: str, side: int, theme: Theme, won: bool) -> Surface:
    picture = scaled(f"{theme.art}/badge-{'won' if won else 'empty'}.webp", (side, side)).copy()
    ink = (BLACK if theme.flat else _ENGRAVED) if won else theme.night.edge
    blit_centred(picture, icon(name, side * 12 // 25, ink))
    return picture


def badge(name: str, size: float, most: float = 0, *, won: bool) -> Node:
    """`name` is that of an icon."""
    return Picture(lambda style, px: _badge(name, px, style.theme, won), size, most=most)


class Finale(Node):
    """The robot under an arch of treasures, which land one by one from `start`.

    The last of them may be `worn` instead: its centre and side, as shares of the robot's.
    """

    grow = 1.0

    def __init__(
        self,
        rooms: Sequence[str],
        mood: Mood,
        start: float,
        stirred: float,
        worn: tuple[float, float] | None,
    ) -> None:
        self._rooms, self._mood, self._worn = rooms, mood, worn
        self._start, self._stirred = start, stirred

    def least(self, style: Style) -> int:
        return style.px(240)

    def height(self, style: Style, width: int) -> int:
        return style.px(120)

    def place(self, page: Page, rect: Rect) -> None:
        style, arch = page.style, self._rooms[:-1] if self._worn else self._rooms
        side = round(min(rect.h * 0.36, rect.w / 5))
        across, up = min(rect.w - side, rect.h * 2.2) / 2, min(rect.h - side, rect.w * 0.75)
        foot = rect.centery + (up + side) // 2
        body = Rect(0, 0, *(round(min(up * 0.92, across * 1.2, style.px(330))),) * 2)
        body.midbottom = (rect.centerx, foot)
        if not style.theme.flat:
            with page.behind():
                page.draw(centred(scaled("lit/rays.webp", (body.w * 2,) * 2), body.center))
        Robot(self._mood, 0).place(page, body)
        for index, name in enumerate(arch):
            turn = math.pi * index / (len(arch) - 1)
            box = Rect(0, 0, side, side)
            box.center = (
                round(rect.centerx - across * math.cos(turn)),
                round(foot - side / 2 - up * math.sin(turn)),
            )
            Stamped(treasure(name, 1, 999), self._start + index * ARRIVAL_GAP).place(page, box)
        if self._worn:
            down, share = self._worn
            box = Rect(0, 0, round(body.w * share), round(body.w * share))
            box.center = (body.centerx, round(body.y + body.h * down))
            Stamped(treasure(self._rooms[-1], 1, 999), self._stirred).place(page, box)
