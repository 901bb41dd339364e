"""What is written and stamped: pen-drawn digits and the three shapes."""

import pygame
from pygame import Rect, Surface

from game.rules.shapes import Shape
from game.ui.core import Node, Page
from game.ui.desk.colours import Colours, colours
from game.ui.paint import WHITE, Style, cached, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import css, plate, svg
from game.ui.paint.theme import Colour

_STROKES = (
    "M50 13C34 13 27 32 27 51C27 72 35 87 50 87C66 87 73 68 73 49C73 29 66 13 50 13",
    "M34 30Q46 24 53 13V87M36 87H69",
    "M29 31C30 19 40 13 50 13C62 13 70 21 70 32C70 51 42 63 28 87Q52 85 73 86",
    "M30 23C36 16 43 13 51 13C62 13 69 20 69 29C69 41 58 47 46 48"
    "C62 47 72 55 72 67C72 80 61 87 49 87C40 87 33 84 27 77",
    "M62 87V13Q44 42 23 66H78",
    "M70 14H36L32 47C38 43 44 41 51 41C64 41 72 51 72 63C72 78 61 87 48 87C40 87 33 84 28 78",
    "M65 14C42 14 28 36 28 60C28 77 37 87 50 87C63 87 72 77 72 64C72 51 63 43 52 43"
    "C41 43 32 50 28 60",
    "M26 14Q50 15 74 13C60 35 49 60 43 87",
    "M50 47C37 43 31 37 31 29C31 19 40 13 50 13C61 13 69 19 69 29C69 37 62 43 50 47"
    "C35 52 27 58 27 69C27 80 37 87 50 87C63 87 73 80 73 69C73 58 64 52 50 47",
    "M35 86C58 86 72 64 72 40C72 23 63 13 50 13C37 13 28 23 28 36C28 49 37 57 48 57"
    "C59 57 68 50 72 40",
)
_OUTLINES = {
    Shape.SQUARE: '<rect x="15" y="15" width="70" height="70" rx="5" fill="{ink}"/>',
    Shape.DIAMOND: (
        '<path d="M50 10L88 50L50 90L12 50Z" fill="{ink}" stroke="{ink}" stroke-width="6"/>'
    ),
    Shape.CIRCLE: '<circle cx="50" cy="50" r="32" fill="none" stroke="{ink}" stroke-width="11"/>',
}
_NIB = (-1.7, 0, 1.7)  # One stroke drawn at each offset gives a broad nib's thicks and thins.
_TILTS = (-3, 2, -1, 3, 0, -2, 1)
_ADVANCE = 0.66


@cached
def digit(symbol: str, size: int, ink: Colour) -> Surface:
    strokes = "".join(
        f'<path transform="translate({4 + by} {-by * 0.6}) skewX(-5)" d="{_STROKES[int(symbol)]}"'
        f' fill="none" stroke="{css(ink)}" stroke-width="7.5"/>'
        for by in _NIB
    )
    return svg(strokes, (size, size), (100, 100))


@cached
def shape(kind: Shape, size: int, desk: Colours) -> Surface:
    return svg(_OUTLINES[kind].format(ink=css(desk.shapes[kind])), (size, size), (100, 100))


@cached
def imprint(kind: Shape, size: int, desk: Colours, place: int) -> Surface:
    """A shape as a stamp leaves it: a little worn and askew, according to its place."""
    if desk.flat:
        return shape(kind, size, desk)
    outline = _OUTLINES[kind].format(ink=css(desk.shapes[kind]))
    tilt = _TILTS[place % len(_TILTS)]
    image = svg(f'<g transform="rotate({tilt} 50 50)">{outline}</g>', (size, size), (100, 100))
    wear = pygame.transform.rotate(scaled("desk/wear.png", image.size), 90 * place)
    image.blit(wear, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return image


@cached
def seal(size: int, desk: Colours) -> Surface:
    """It stands for a digit that may not be seen."""
    if not desk.flat:
        return scaled("desk/seal.png", (size, size))
    mark = "M38 40C38 24 63 24 63 40C63 50 50 50 50 59M50 72V72.1"
    body = (
        f'<g fill="none" stroke="{css(WHITE)}"><circle cx="50" cy="50" r="40" stroke-width="4"/>'
        f'<path d="{mark}" stroke-width="8"/></g>'
    )
    return svg(body, (size, size), (100, 100))


def line(page: Page, box: Rect, colour: Colour) -> None:
    """A ruled line, or a band of colour."""
    page.draw(centred(plate(box.size, 0, colour), box.center))


class Written(Node):
    """A whole number in a seat's ink. `size` is as for text."""

    def __init__(self, value: int, size: float, seat: int | None = None) -> None:
        self._digits, self._size, self._seat = str(value), size, seat

    def least(self, style: Style) -> int:
        return round(style.text_px(self._size) * _ADVANCE * len(self._digits))

    def height(self, style: Style, width: int) -> int:
        return style.text_px(self._size)

    def place(self, page: Page, rect: Rect) -> None:
        size, ink = page.style.text_px(self._size), colours(page.style.theme).ink(self._seat)
        for index, symbol in enumerate(self._digits):
            across = (index - (len(self._digits) - 1) / 2) * size * _ADVANCE
            page.draw(centred(digit(symbol, size, ink), (rect.centerx + across, rect.centery)))
