"""The door with displays and buttons in its corners, and a note at its foot."""

import math
from dataclasses import dataclass, replace
from functools import cache

from pygame import Rect

from game.ui.core import Column, Line, Node, Page
from game.ui.paint import Style
from game.ui.vault.door import Door

Pair = tuple[Node | None, Node | None]

_GAP = 6
_LEAST_CORNER = 84
_LEAST_DOOR = 120
_LEAST_NOTE = 190
_PRIZE = 0.42


@dataclass(eq=False)
class DoorWall(Node):
    """The door gets the largest circle that is left, or no place at all where room is short.

    A `panel` takes the door's place. `heading` lies over its top, and `prize` in its opening.
    The `bottom` corners are for buttons.
    """

    door: Door
    top: Pair = (None, None)
    bottom: Pair = (None, None)
    note: Node | None = None
    panel: Node | None = None
    heading: Node | None = None
    prize: Node | None = None

    grow = 1.0

    def __post_init__(self) -> None:
        # A layout asks for the same few sizes many times.
        self._size = cache(self._corner_size)

    @staticmethod
    def _corner_size(style: Style, pair: Pair, width: int) -> tuple[int, int]:
        """Of each of two corners."""
        nodes = [node for node in pair if node]
        if not nodes:
            return 0, 0
        wide = max(style.px(_LEAST_CORNER), *(node.natural(style) for node in nodes))
        wide = min(wide, (width - style.px(_GAP)) // len(nodes))
        return wide, max(node.height(style, wide) for node in nodes)

    def _note_box(self, style: Style, width: int) -> Rect:
        """Measured up from the wall's bottom left: between the corners, or else above them."""
        if not self.note:
            return Rect(0, 0, 0, 0)
        (wide, tall), gap = self._size(style, self.bottom, width), style.px(_GAP)
        room, lift = width - 2 * (wide + gap), 0
        if room < max(self.note.least(style), style.px(_LEAST_NOTE * style.text_scale)):
            room, lift = width, tall and tall + gap
        room = min(room, self.note.natural(style))
        height = self.note.height(style, room)
        return Rect((width - room) // 2, -lift - height, room, height)

    def _margins(self, style: Style, width: int) -> tuple[int, int]:
        """The heights of all that stands at the top, and at the bottom."""
        above = self._size(style, self.top, width)[1]
        if self.heading:
            above = max(above, self.heading.height(style, width))
        below = max(self._size(style, self.bottom, width)[1], -self._note_box(style, width).y)
        return above and above + style.px(_GAP), below and below + style.px(_GAP)

    def least(self, style: Style) -> int:
        pairs = (
            sum(node.least(style) + style.px(_GAP) for node in pair if node)
            for pair in (self.top, self.bottom)
        )
        return max(
            0,
            *pairs,
            *(node.least(style) for node in (self.note, self.panel, self.heading) if node),
        )

    def height(self, style: Style, width: int) -> int:
        return sum(self._margins(style, width)) + (
            self.panel.height(style, width) if self.panel else 0
        )

    def _circle(self, style: Style, rect: Rect) -> Rect:
        (top_w, top_h), (low_w, low_h) = (
            self._size(style, pair, rect.w) for pair in (self.top, self.bottom)
        )

        def radius(y: int) -> float:
            corners = ((top_w, y - top_h), (low_w, rect.h - y - low_h))
            clear = [math.hypot(rect.w / 2 - wide, max(0, away)) for wide, away in corners if wide]
            return min(rect.w / 2, y, rect.h - y, *clear)

        y = max((rect.h * (20 + step) // 40 for step in (0, 1, -1, 2, -2, 4, -4, 6)), key=radius)
        box = Rect(0, 0, 2 * int(radius(y)), 2 * int(radius(y)))
        box.center = (rect.centerx, rect.y + y)
        return box

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        if self.panel and self._place_under_a_bar(page, self.panel, rect):
            return
        (above, below), circle = self._margins(style, rect.w), self._circle(style, rect)
        covered = (above if self.heading else 0) - self._note_box(style, rect.w).y
        if self.panel:
            self.panel.place(page, Rect(rect.x, rect.y + above, rect.w, rect.h - above - below))
        elif circle.w >= style.px(_LEAST_DOOR) and covered < 0.62 * circle.h:
            door = replace(self.door, reach=(rect.right + style.px(_GAP) - circle.right) / circle.w)
            door.place(page, circle)
            if self.prize:
                side = round(circle.w * _PRIZE)
                self.prize.place(
                    page,
                    Rect(circle.centerx - side // 2, circle.centery - side * 5 // 8, side, side),
                )
        if self.heading:
            self.heading.place(page, Rect(rect.x, rect.y, rect.w, above))
        self._place_pair(page, self.top, rect, low=False)
        if self.note:
            self.note.place(page, self._note_box(style, rect.w).move(rect.bottomleft))
        self._place_pair(page, self.bottom, rect, low=True)

    def _place_under_a_bar(self, page: Page, panel: Node, rect: Rect) -> bool:
        """To give a panel room, the corners share the top line if they fit."""
        corners = (self.top[0], *self.bottom, self.top[1])
        bar = Line(*(node.grown() for node in corners if node), gap=4)
        if fits := bar.least(page.style) <= rect.w and not self.heading:
            Column(bar, panel.grown(), self.note, gap=4).place(page, rect)
        return fits

    def _place_pair(self, page: Page, pair: Pair, rect: Rect, *, low: bool) -> None:
        wide, tall = self._size(page.style, pair, rect.w)
        lefts = (rect.x, rect.right - wide)
        for node, x in zip(pair, lefts[::-1] if page.style.mirrored else lefts, strict=True):
            if node:
                node.place(page, Rect(x, rect.bottom - tall if low else rect.y, wide, tall))
