"""Bar and line charts."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Rect

from game.text import formats
from game.ui import typeset
from game.ui.art import icon
from game.ui.core import Node, Page
from game.ui.paint import SMALL, Style, centred
from game.ui.paint.shapes import plate, stroke
from game.ui.paint.sprite import at
from game.ui.widgets.text import lettered

_PLOT_HEIGHT = 56


def _face(style: Style) -> typeset.Face:
    return typeset.Face(style.text_px(SMALL), heading=True)


class Bars(Node):
    """A bar for each (label, value). Where figures do not fit, only some are written.

    The bar `lit` stands out, or else the tallest. `lost` is one more, under a cross.
    """

    grow = 1.0

    def __init__(
        self, bars: Sequence[tuple[str, int]], lit: int | None = None, lost: int | None = None
    ) -> None:
        self._bars, self._lit = [*bars, *([] if lost is None else [("", lost)])], lit
        self._lost = None if lost is None else len(bars)

    def least(self, style: Style) -> int:
        return style.px(200)

    def height(self, style: Style, width: int) -> int:
        return style.px(_PLOT_HEIGHT) + 2 * _face(style).line_height

    def place(self, page: Page, rect: Rect) -> None:
        style, face = page.style, _face(page.style)
        line, pitch = face.line_height, rect.w // len(self._bars)
        floor, most = rect.bottom - line, max(1, *(value for _, value in self._bars))
        widest = max(typeset.measure(name, face) for name, _ in self._bars)
        every = -(-(widest + style.px(2)) // pitch)
        values = [value for _, value in self._bars]
        room = max(typeset.measure(formats.number(value), face) for value in values) + style.px(4)
        page.prose.append(", ".join(f"{name}: {value}" for name, value in self._bars if value))
        for index, (name, value) in enumerate(self._bars):
            middle = rect.x + index * pitch + pitch // 2
            height = max(style.px(3), (rect.h - 2 * line - style.px(4)) * value // most)
            lit = value == most if self._lit is None else index == self._lit
            colour = style.theme.accent if lit else style.theme.good
            if index == self._lost:
                colour = style.theme.bad
                page.draw(centred(icon("cross", face.px, colour), (middle, floor + line // 2)))
            image = plate(
                (min(pitch * 3 // 4, style.px(90)), height),
                style.px(4),
                colour if value else style.theme.rim,
            )
            page.draw(at(image, middle - image.width // 2, floor - style.px(2) - height))
            if name and index % every == 0:
                box = Rect(middle - widest // 2, floor, widest, line)
                page.draw(lettered(page, name, face, "dim", box))
            width = typeset.measure(formats.number(value), face)
            if value and (
                room <= pitch or index == (values.index(most) if self._lit is None else self._lit)
            ):
                box = Rect(middle - width // 2, floor - style.px(3) - height - line, width, line)
                page.draw(lettered(page, formats.number(value), face, "text", box))


class Trend(Node):
    """Values from 0 to 100, oldest on the left."""

    grow = 1.0

    def __init__(self, values: Sequence[int]) -> None:
        self._values = values

    def least(self, style: Style) -> int:
        return style.px(200)

    def height(self, style: Style, width: int) -> int:
        return style.px(_PLOT_HEIGHT) + 2 * _face(style).line_height

    def place(self, page: Page, rect: Rect) -> None:
        style, theme, face = page.style, page.style.theme, _face(page.style)
        axis, line, dot = typeset.measure("100", face), face.line_height, style.px(9)
        plot = Rect(rect.x + axis + dot, rect.y + line // 2, rect.w - axis - 2 * dot, rect.h - line)
        page.prose.append(", ".join(map(str, self._values)))
        for level in (0, 50, 100):
            y = plot.bottom - plot.h * level // 100
            box = Rect(rect.x, y - line // 2, axis, line)
            page.draw(
                at(plate((plot.w, style.hairline()), 0, theme.rim), plot.x, y),
                lettered(page, str(level), face, "dim", box, 1.0),
            )
        points = [
            (
                plot.x + round(plot.w * (index + 0.5) / len(self._values)),
                plot.bottom - plot.h * value // 100,
            )
            for index, value in enumerate(self._values)
        ]
        width = style.hairline(2.5)
        for pair in pairwise(points):
            (x1, y1), (x2, y2) = sorted(pair, key=lambda point: point[1])
            page.draw(
                at(stroke((x2 - x1, y2 - y1), theme.good, width), min(x1, x2) - width, y1 - width)
            )
        page.draw(*(centred(plate((dot, dot), dot, theme.good), point) for point in points))
