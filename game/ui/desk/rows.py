"""A row of a tally sheet: four digits and four shapes, each in a cell of the same size."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Self

import pygame
from pygame import Rect

from game.rules.draft import GAP
from game.rules.shapes import Counts, Shape, Shapes
from game.rules.variant import DIGITS
from game.ui.core import Control, Node, Page
from game.ui.desk import ink
from game.ui.desk.colours import colours
from game.ui.desk.materials import lay
from game.ui.paint import NEVER, Style, centred
from game.ui.paint.motion import ease_out, shake
from game.ui.paint.shapes import plate, ring
from game.ui.paint.sprite import Sprite
from game.ui.paint.style import TARGET

STAMP_GAP = 0.13
"""Seconds between the shapes of a clue that land by themselves."""
FILL = 0.92
_PRESS = 0.14
_WRITING = 0.16
_FLOURISH = 1.1
_FLOURISH_STEPS = 8


@dataclass(frozen=True)
class OpenRow:
    """The row in the making. `labels` name the filled cells that `take_back` can empty.

    `since` has the time at which each cell was filled.
    """

    guess: str
    shapes: Shapes | None = None
    take_back: Callable[[int], None] | None = None
    labels: Mapping[int, str] = field(default_factory=dict)
    since: Mapping[int, float] = field(default_factory=dict)
    refused: float = NEVER

    @classmethod
    def stamped(cls, guess: str, counts: Counts, since: float, refused: float = NEVER) -> Self:
        """The shapes that the last answer brought land from `since`, one after another."""
        slots = range(counts.settled, DIGITS.length)
        landing = {slot: since + order * STAMP_GAP for order, slot in enumerate(slots)}
        return cls(guess, counts.shapes, since=landing, refused=refused)


def _size(cell: Rect) -> int:
    return round(min(cell.size) * FILL)


def write(page: Page, symbol: str, cell: Rect, seat: int | None, since: float = NEVER) -> None:
    image = ink.digit(symbol, _size(cell), colours(page.style.theme).ink(seat))
    sprite, (x, y) = centred(image, cell.center), image.get_rect(center=cell.center).topleft

    def written(t: float) -> list[Sprite]:
        return [sprite.clipped(Rect(x, y, image.width, round(image.height * t)))] if t else []

    page.during(since, _WRITING, written)


def stamp(page: Page, kind: Shape, cell: Rect, place: int, since: float = NEVER) -> None:
    image = ink.imprint(kind, _size(cell), colours(page.style.theme), place)

    def pressed(t: float) -> list[Sprite]:
        if t in (0, 1):
            return [centred(image, cell.center)] if t == 1 else []
        larger = pygame.transform.smoothscale_by(image, 1.9 - 0.9 * t * t)
        return [centred(larger, cell.center).faded(t)]

    page.during(since, _PRESS, pressed)


def stamp_clue(page: Page, shapes: Shapes, cells: Sequence[Rect], row: int, since: float) -> None:
    for order, (kind, cell) in enumerate(zip(shapes, cells, strict=True)):
        stamp(page, kind, cell, row * DIGITS.length + order, since + order * STAMP_GAP)


def flourish(page: Page, cells: Sequence[Rect], since: float) -> None:
    """Rings spread from four circles, like ripples."""
    style, desk = page.style, colours(page.style.theme)

    def ripples(t: float) -> list[Sprite]:
        sprites = []
        for order, cell in enumerate(cells):
            for wave, colour in enumerate((*desk.shapes[:2], desk.seats[0])):
                along = t * 2 - order * 0.14 - wave * 0.28
                if 0 < along < 1:
                    step = round(ease_out(along) * _FLOURISH_STEPS) / _FLOURISH_STEPS
                    side = round(_size(cell) * (0.8 + 1.9 * step))
                    image = ring((side, side), side, colour, style.hairline(4))
                    sprites.append(centred(image, cell.center).faded(1 - along))
        return sprites

    page.during(since, _FLOURISH, ripples, front=True)


def draw_blank(page: Page, cell: Rect) -> None:
    size = (round(_size(cell) * 0.7), page.style.hairline(2.4))
    blank = plate(size, size[1], colours(page.style.theme).faint)
    page.draw(centred(blank, (cell.centerx, cell.centery + _size(cell) * 0.4)))


def draw_entry(
    page: Page, open_row: OpenRow, cells: Sequence[Rect], seat: int, row: int, *, controls: bool
) -> None:
    """Its digits, or once those are played its shapes, with a blank for each that is to come."""
    reach = page.style.px(7)
    with page.effect(open_row.refused, 0.3, lambda sprite, t: sprite.moved(reach * shake(t), 0)):
        for slot, cell in enumerate(cells):
            since = open_row.since.get(slot, NEVER)
            if open_row.shapes is None and open_row.guess[slot] != GAP:
                write(page, open_row.guess[slot], cell, seat, since)
            elif open_row.shapes and slot < len(open_row.shapes):
                stamp(page, open_row.shapes[slot], cell, row * DIGITS.length + slot, since)
            else:
                draw_blank(page, cell)
            if controls and open_row.take_back and slot in open_row.labels:
                command = partial(open_row.take_back, slot)
                page.add(Control(f"slot-{slot}", open_row.labels[slot], command, cell))


class Slip(Node):
    """The row in the making once more, for where the sheet itself is out of reach."""

    def __init__(self, open_row: OpenRow, seat: int, row: int) -> None:
        self._open_row, self._seat, self._row = open_row, seat, row

    def least(self, style: Style) -> int:
        return style.px(TARGET + 6) * DIGITS.length

    def height(self, style: Style, width: int) -> int:
        return style.px(TARGET + 8)

    def place(self, page: Page, rect: Rect) -> None:
        box = Rect(0, 0, self.least(page.style), rect.h)
        box.center = rect.center
        lay(page, box, colours(page.style.theme).paper)
        width = box.w // DIGITS.length
        cells = [Rect(box.x + slot * width, box.y, width, box.h) for slot in range(DIGITS.length)]
        draw_entry(page, self._open_row, cells, self._seat, self._row, controls=True)
