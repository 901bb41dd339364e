"""The rubber stamps."""

from pygame import Rect

from game.rules.shapes import Shape
from game.text import match as words
from game.ui.core import Box, Column, Grid, LeftToRight, Node, Page
from game.ui.desk import ink
from game.ui.desk.colours import colours
from game.ui.desk.paper import Paper
from game.ui.paint import NEVER, SMALL, Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import plate
from game.ui.paint.style import TARGET
from game.ui.widgets import Text

_ASPECT = 96 / 108
_TALLEST = 150


class Stamp(Node):
    """It comes down at the time when it is `used`."""

    def __init__(self, shape: Shape, used: float = NEVER) -> None:
        self._shape, self._used = shape, used

    def least(self, style: Style) -> int:
        return style.px(TARGET)

    def height(self, style: Style, width: int) -> int:
        return style.px(TARGET)

    def place(self, page: Page, rect: Rect) -> None:
        style, desk = page.style, colours(page.style.theme)
        height = min(rect.h, round(rect.w / _ASPECT), style.px(_TALLEST))
        if desk.flat:
            side = round(height * _ASPECT)
            body = plate((side, side), style.px(8), desk.paper, desk.text, style.hairline(2))
            face, lower = ink.shape(self._shape, round(side * 0.7), desk), 0.0
        else:
            body = scaled("desk/stamp.png", (round(height * _ASPECT), height))
            face, lower = ink.shape(self._shape, round(height * 0.38), desk), height * 20 / 108
        drop = style.px(6)
        with page.effect(self._used, 0.16, lambda sprite, t: sprite.moved(0, drop * (1 - t))):
            page.draw(centred(body, rect.center), centred(face, rect.center).moved(0, lower))


def labelled_stamps() -> Node:
    """All three, each over its meaning."""

    def labelled(shape: Shape) -> Node:
        meaning = Paper(Text(words.shape_meaning(shape), SMALL, align=0.5), pad=(3, 4))
        return Column(Stamp(shape).grown(), meaning, gap=2)

    three = LeftToRight(Grid([*map(labelled, Shape)], len(Shape), gap=6))
    return Box(three, most=(1e4, _TALLEST + 30))
