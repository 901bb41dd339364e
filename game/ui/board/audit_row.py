"""A line of an opened tally sheet, with room at its side for the truth about its clue."""

from typing import NamedTuple

from pygame import Rect

from game.rules.feedback import Clue
from game.rules.variant import DIGITS
from game.ui.art.icons import icon
from game.ui.art.shapes import ring
from game.ui.board.clues import clue_width, draw_clue
from game.ui.layout import Node
from game.ui.page import Page
from game.ui.sprite import at, centred
from game.ui.style import Style

_MARK = 24


class Finding(NamedTuple):
    truth: Clue
    wrong: bool
    start: float


class AuditRow(Node):
    """The finding marks it right or wrong. With `compare` the true clue is drawn too."""

    def __init__(self, lane: Node, finding: Finding | None, *, compare: bool) -> None:
        self._lane, self._finding, self._compare = lane, finding, compare
        self.grow = lane.grow

    def _aside(self, style: Style) -> int:
        return style.px(_MARK) + (clue_width(style, DIGITS) + style.px(22)) * self._compare

    def least(self, style: Style) -> int:
        return self._lane.least(style) + self._aside(style)

    def height(self, style: Style, width: int) -> int:
        return self._lane.height(style, width)

    def place(self, page: Page, rect: Rect) -> None:
        style, theme, aside = page.style, page.style.theme, self._aside(page.style)
        self._lane.place(page, Rect(rect.x, rect.y, rect.w - aside, rect.h))
        if self._finding is None:
            return
        truth, wrong, start = self._finding
        if self._compare:
            box = Rect(
                rect.right - aside + style.px(_MARK + 4),
                rect.y,
                aside - style.px(_MARK + 8),
                rect.h,
            )
            draw_clue(page, DIGITS, truth, box, start)
        name, colour = ("cross", theme.bad) if wrong else ("tick", theme.good)
        place = (rect.right - aside + style.px(_MARK / 2 - 1), rect.centery)
        marks = [centred(icon(name, style.px(16), colour, 3.4), place)]
        if wrong:
            marks.append(at(ring(rect.size, style.px(9), colour, style.hairline(2)), *rect.topleft))
        page.during(start + 0.35, 0.15, lambda t: [mark.faded(t) for mark in marks])
