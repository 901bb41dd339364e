"""The steel tray that holds a game's rows. Those that were played get the room."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.variant import Variant
from game.ui.board.lane import Lane
from game.ui.board.notes_lane import NotesLane
from game.ui.board.plaque import PlaqueLine
from game.ui.board.rows import BlankRow, RowsLeft
from game.ui.core import Cached, Node, Page, Scroll
from game.ui.paint import Style
from game.ui.widgets import Panel

_GAP = 2
_NUMBERED = 17
"""The height at which a blank row can still show its number."""
_COMFORTABLE = 46
_TALLEST = 90
_BESIDE_NOTES = (28, 48)
"""The height that notes must leave to a played row, and that which it has before they grow."""


class _Rows(Node):
    def __init__(
        self, variant: Variant, rows: Sequence[Node], blanks: int, *, folded: bool = False
    ) -> None:
        """Blank rows that are `folded` share one line."""
        self.rows = rows
        self._lane: Lane = BlankRow(variant, 0)
        numbers = range(variant.limit - blanks + 1, variant.limit + 1)
        self._blanks: list[Node] = [
            Cached((variant, n), partial(BlankRow, variant, n)) for n in numbers
        ]
        if folded and blanks:
            self._lane = RowsLeft(variant, blanks)
            self._blanks = [self._lane]
        self._all = [*rows, *self._blanks]

    def least(self, style: Style) -> int:
        return max(row.least(style) for row in [self._lane, *self.rows])

    def height(self, style: Style, width: int) -> int:
        return self.height_at(style, width, 0)

    def height_at(self, style: Style, width: int, played: float) -> int:
        """With played rows that are at least so many units high."""
        heights = [
            *(
                max(row.height(style, width), style.px(played * (row.grow or 1)))
                for row in self.rows
            ),
            *(row.height(style, width) for row in self._blanks),
        ]
        return sum(heights) + style.px(_GAP) * (len(heights) - 1)

    def _heights(self, style: Style, rect: Rect) -> list[int]:
        """A played row keeps one height for as long as the blank ones can make way."""
        room, blanks = rect.h - style.px(_GAP) * (len(self._all) - 1), len(self._blanks)
        pitch, thin = self._lane.cells(style, rect).slots[0].w, self._lane.height(style, rect.w)
        weights = [row.grow or 1 for row in self.rows]
        leasts = [row.height(style, rect.w) for row in self.rows]
        total = sum(weights) or 1
        numbered, squeezed = (
            (room - blanks * each) / total for each in (max(thin, style.px(_NUMBERED)), thin)
        )
        unit = min(
            squeezed, max(numbered, style.px(_COMFORTABLE)), pitch * 1.08, style.px(_TALLEST)
        )
        if blanks > 1:
            unit = min(unit, 1.45 * room / len(self._all))

        def used(unit: float) -> list[int]:
            return [
                max(least, int(unit * weight))
                for least, weight in zip(leasts, weights, strict=True)
            ]

        while unit > 0 and sum(used(unit)) + blanks * thin > room:
            unit -= 1
        return used(unit) + [min(pitch, (room - sum(used(unit))) // max(1, blanks))] * blanks

    def boxes(self, style: Style, rect: Rect) -> list[Rect]:
        heights, gap = self._heights(style, rect), style.px(_GAP)
        spare = rect.h - sum(heights) - gap * (len(heights) - 1)
        gap += min(3 * gap, spare // max(1, len(heights)))
        y, boxes = rect.centery - (sum(heights) + gap * (len(heights) - 1)) // 2, []
        for height in heights:
            boxes.append(Rect(rect.x, y, rect.w, height))
            y += height + gap
        return boxes

    def place(self, page: Page, rect: Rect) -> None:
        for row, box in zip(self._all, self.boxes(page.style, rect), strict=True):
            row.place(page, box)


class _Noted(Node):
    """Rows over their notes. It never scrolls. `guesses` begin at the row numbered `first`."""

    def __init__(self, rows: _Rows, notes: NotesLane, guesses: Sequence[str], first: int) -> None:
        self._rows, self._notes, self._guesses, self._first = rows, notes, guesses, first

    def least(self, style: Style) -> int:
        return max(self._rows.least(style), self._notes.least(style))

    def height(self, style: Style, width: int) -> int:
        rows = self._rows.height_at(style, width, _BESIDE_NOTES[0])
        return rows + style.px(2 * _GAP) + self._notes.height(style, width)

    def place(self, page: Page, rect: Rect) -> None:
        style, notes, gap = page.style, self._notes, page.style.px(2 * _GAP)
        spare = rect.h - gap - self._rows.height_at(style, rect.w, _BESIDE_NOTES[1])
        high = max(notes.height(style, rect.w), min(spare, notes.wanted(style, rect.w)))
        above = Rect(rect.topleft, (rect.w, rect.h - gap - high))
        boxes = self._rows.boxes(style, above)
        self._rows.place(page, above)
        top = min(rect.bottom - high, boxes[-1].bottom + 2 * gap)
        played = list(zip(boxes[self._first :], self._guesses, strict=False))
        lines = zip(self._rows.rows, boxes, strict=False)
        plaque = next((box for line, box in lines if isinstance(line, PlaqueLine)), None)
        notes.place_under(page, Rect(rect.x, top, rect.w, high), played, plaque)


def tray(
    style: Style,
    variant: Variant,
    rows: Sequence[Node],
    *,
    unplayed: bool = True,
    above: Sequence[Node] = (),
    notes: NotesLane | None = None,
    guesses: Sequence[str] = (),
) -> Node:
    """`rows` come from `guess_rows`, with perhaps a draft row last. `above` stands over them.

    `notes` stand at its foot, and need the rows' `guesses` to run wires from.
    """
    blanks = max(0, variant.limit - len(rows)) if unplayed else 0
    lines = _Rows(variant, [*above, *rows], blanks, folded=bool(notes))
    content = _Noted(lines, notes, guesses, len(above)) if notes else Scroll("board", lines)
    share = max(4, len(rows)) * 1.4 + 5 if notes else max(4, len(rows) + blanks)
    return Panel(content, pad=(15, 11) if style.roomy else 6).grown(share / 10)
