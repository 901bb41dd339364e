"""How a guess sorts the codes: a bar for each answer that it can get."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.feedback import Clue
from game.solver import Group
from game.ui.core import Node, Page
from game.ui.paint import NEVER, SMALL, Ink, Style, cached
from game.ui.paint.motion import ease_out
from game.ui.paint.shapes import plate, stretched, tube
from game.ui.paint.sprite import Sprite, at
from game.ui.typeset import Face, measure
from game.ui.widgets.text import lettered

_MOST_PITCH = 26
_LEAST_SCALE = 3  # so that a bar of one code looks small
_RISE = 0.35
_tube = cached(tube)


def _rise(bars: list[Sprite], floor: int, t: float) -> list[Sprite]:
    images = [bar.image if t == 1 else stretched(bar.image, 1, ease_out(t)) for bar in bars]
    return [
        at(image, bar.box[0], floor - image.height) for bar, image in zip(bars, images, strict=True)
    ]


class Split(Node):
    """It shares its scale with the splits `beside` it. The bar of the `answer` has a marker.

    Where there is room, each bar has its count.
    """

    grow = 1.0

    def __init__(
        self,
        groups: Sequence[Group],
        beside: Sequence[Sequence[Group]],
        ink: Ink,
        answer: Clue | None = None,
        start: float = NEVER,
    ) -> None:
        self._groups, self._ink, self._answer, self._start = groups, ink, answer, start
        self._places = max(len(split) for split in (groups, *beside))
        self._tallest = max(_LEAST_SCALE, *(split[0].size for split in (groups, *beside)))

    def least(self, style: Style) -> int:
        return style.px(4) * self._places

    def height(self, style: Style, width: int) -> int:
        return style.px(26)

    def place(self, page: Page, rect: Rect) -> None:
        style, theme = page.style, page.style.theme
        pitch = min(rect.w // self._places, style.text_px(_MOST_PITCH))
        face = Face(style.text_px(SMALL), heading=False)
        counted = measure(str(self._tallest), face) < pitch * 0.7 and rect.h > 3 * face.line_height
        top = rect.y + face.line_height if counted else rect.y
        left, width = rect.centerx - pitch * self._places // 2, max(2, pitch * 3 // 4)
        marker = style.px(5)
        floor = rect.bottom - marker - style.px(2)
        bars = []
        for index, group in enumerate(self._groups):
            height = max(style.px(3), (floor - top) * group.size // self._tallest)
            x, given = left + index * pitch + (pitch - width) // 2, group.clue == self._answer
            colour = theme.ink("text" if given else self._ink)
            bars.append(at(_tube((width, height), colour, flat=theme.flat), x, floor - height))
            if counted:
                above = Rect(x, floor - height - face.line_height, width, face.line_height)
                page.draw(lettered(page, str(group.size), face, "dim", above))
            if given:
                page.draw(at(plate((width, marker), marker, colour), x, rect.bottom - marker))
        page.during(self._start, _RISE, partial(_rise, bars, floor))
