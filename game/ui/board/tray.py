"""The steel tray that holds a game's rows. Those that were played get the room."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.variant import Variant
from game.ui.board.rows import BlankRow
from game.ui.core import Cached, Node, Page, Scroll
from game.ui.paint import Style
from game.ui.widgets import Panel

_GAP = 2
_NUMBERED = 17
"""The height at which a blank row can still show its number."""
_COMFORTABLE = 38


class _Rows(Node):
    def __init__(self, variant: Variant, rows: Sequence[Node], blanks: int) -> None:
        self._rows, self._lane = rows, BlankRow(variant, 0)
        numbers = range(variant.limit - blanks + 1, variant.limit + 1)
        self._blanks = [Cached((variant, n), partial(BlankRow, variant, n)) for n in numbers]
        self._all = [*rows, *self._blanks]

    def least(self, style: Style) -> int:
        return max(row.least(style) for row in [self._lane, *self._rows])

    def height(self, style: Style, width: int) -> int:
        return sum(row.height(style, width) + style.px(_GAP) for row in self._all) - style.px(_GAP)

    def _heights(self, style: Style, rect: Rect) -> list[int]:
        """A played row keeps one height for as long as the blank ones can make way."""
        room, blanks = rect.h - style.px(_GAP) * (len(self._all) - 1), len(self._blanks)
        pitch, thin = self._lane.cells(style, rect).slots[0].w, self._lane.height(style, rect.w)
        weights = [row.grow or 1 for row in self._rows]
        leasts = [row.height(style, rect.w) for row in self._rows]
        total = sum(weights) or 1
        numbered, squeezed = (
            (room - blanks * each) / total for each in (style.px(_NUMBERED), thin)
        )
        unit = min(squeezed, max(numbered, style.px(_COMFORTABLE)), pitch * 1.08)
        if blanks:
            unit = min(unit, 1.45 * room / len(self._all))

        def used(unit: float) -> list[int]:
            return [
                max(least, int(unit * weight))
                for least, weight in zip(leasts, weights, strict=True)
            ]

        while unit > 0 and sum(used(unit)) + blanks * thin > room:
            unit -= 1
        return used(unit) + [min(pitch, (room - sum(used(unit))) // max(1, blanks))] * blanks

    def place(self, page: Page, rect: Rect) -> None:
        heights, gap = self._heights(page.style, rect), page.style.px(_GAP)
        spare = rect.h - sum(heights) - gap * (len(heights) - 1)
        gap += min(3 * gap, spare // len(heights))
        y = rect.centery - (sum(heights) + gap * (len(heights) - 1)) // 2
        for row, height in zip(self._all, heights, strict=True):
            row.place(page, Rect(rect.x, y, rect.w, height))
            y += height + gap


def tray(
    style: Style,
    variant: Variant,
    rows: Sequence[Node],
    *,
    unplayed: bool = True,
    top: Node | None = None,
) -> Node:
    """`rows` come from `guess_rows`, with perhaps a draft row last. `top` is a line above them."""
    blanks = max(0, variant.limit - len(rows)) if unplayed else 0
    lines = _Rows(variant, [top, *rows] if top else rows, blanks)
    return Panel(Scroll("board", lines), pad=(15, 11) if style.roomy else 6).grown(
        max(4, len(rows) + blanks) / 10
    )
