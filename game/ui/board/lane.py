"""One line of a board. All kinds of line share these columns, so that they align."""

from dataclasses import dataclass

from pygame import Rect

from game.rules.locks import LOCKS
from game.rules.variant import Variant
from game.ui.art import icon
from game.ui.art.skins import Skin, skin
from game.ui.board.clues import clues_width
from game.ui.core import Node, Page
from game.ui.paint import SMALL, Ink, Style, centred
from game.ui.paint.style import TARGET
from game.ui.typeset import Face
from game.ui.widgets.text import lettered

_LEAST_PITCH = 23
_MOST_PITCH = 100
_PINS_SHARE = 0.29
_SHAPES_SHARE = 0.45
_END = 5


@dataclass(frozen=True)
class Cells:
    number: Rect
    slots: list[Rect]
    clue: Rect

    @property
    def piece_size(self) -> int:
        return round(min(self.slots[0].w * 0.92, self.slots[0].h * 0.92))


class Lane(Node):
    grow = 1.0

    def __init__(self, variant: Variant) -> None:
        self.variant = variant

    def _fixed(self, style: Style) -> int:
        return self._number_width(style) + clues_width(style, self.variant) + style.px(2 * _END)

    def _number_width(self, style: Style) -> int:
        """Large figures give up their margin before the pegs give up any room."""
        figures = round(style.text_px(SMALL) * (1.2 if self.variant.limit > 9 else 0.8))
        return figures + style.px(3 if style.large_text else 10)

    def least(self, style: Style) -> int:
        return self._fixed(style) + self.variant.length * style.px(_LEAST_PITCH)

    def height(self, style: Style, width: int) -> int:
        return max(style.px(22), style.text_px(SMALL))

    def width_for(self, style: Style, pitch: int) -> int:
        """The least width at which its slots are this far apart."""
        slots = self.variant.length * pitch
        beside_clue = self._fixed(style) - clues_width(style, self.variant) + slots
        if pitch <= style.px(TARGET / style.zoom):
            return self._fixed(style) + slots
        return max(self._fixed(style) + slots, round(beside_clue / (1 - self._share)) + 2)

    @property
    def _share(self) -> float:
        wide = self.variant.shapes or LOCKS[self.variant.lock].codes > 1
        return _SHAPES_SHARE if wide else _PINS_SHARE

    def cells(self, style: Style, rect: Rect) -> Cells:
        length, number = self.variant.length, self._number_width(style)
        comfortable = rect.w - self._fixed(style) - length * style.px(TARGET / style.zoom)
        clue = clues_width(style, self.variant)
        clue += max(0, min(comfortable, round(rect.w * self._share) - clue))
        room = rect.w - number - clue - style.px(2 * _END)
        pitch = min(room // length, style.px(_MOST_PITCH))
        left = rect.x + number + (room - pitch * length) // 2
        return Cells(
            Rect(rect.x, rect.y, number, rect.h),
            [Rect(left + slot * pitch, rect.y, pitch, rect.h) for slot in range(length)],
            Rect(rect.right - clue - style.px(_END), rect.y, clue, rect.h),
        )


def draw_number(page: Page, number: int, box: Rect, ink: Ink = "dim") -> None:
    """Figures have no tails, so they fit a row that is lower than their line."""
    face = Face(page.style.text_px(SMALL), True)
    line = box.inflate(0, max(0, face.line_height - box.h))
    page.draw(lettered(page, str(number), face, ink, line))


def draw_key(page: Page, box: Rect, ink: Ink) -> None:
    """It stands in the pins' place beside a safe's answer."""
    side = min(box.w, box.h, page.style.px(64)) * 3 // 5
    page.draw(centred(icon("key", side, page.style.theme.ink(ink)), box.center))


def draw_bed(page: Page, rect: Rect, edge: Ink | None = None) -> None:
    """The well that a line lies in, with a lit rim if it is the one to look at."""
    page.draw(skin(page.style, Skin.WELL, rect, edge))
