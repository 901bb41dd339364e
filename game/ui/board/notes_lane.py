"""The notes at the foot of a tray, each pad under its slot."""

from collections.abc import Sequence

from pygame import Rect

from game.text.translation import tr, trc
from game.ui.board.lane import Lane
from game.ui.board.pads import LARGEST, Pads, Plan, lines_of
from game.ui.board.wires import draw_wires
from game.ui.core import Column, Node, Page
from game.ui.paint import SMALL, Ink, Style
from game.ui.widgets import Heading, glyph

_GAP = 5
_LARGEST_SHUT = 40
_USUAL_BONUS = 1.15  # A symbol is found faster where it always stands.


def _name(page: Page, box: Rect, *, supposing: bool) -> None:
    """So that nobody takes the notes for the keys."""
    ink: Ink = "accent" if supposing else "dim"
    words = Heading(trc("notes", "What if?") if supposing else tr("Notes"), SMALL, ink, 0.5)
    name = Column(glyph("pencil", 24, ink), words, gap=2, align=0.5)
    if name.least(page.style) <= box.w and name.height(page.style, box.w) <= box.h:
        name.place(page, box)


class NotesLane(Lane):
    """Its `tools` stand under the pins, if they fit there."""

    def __init__(self, pads: Pads, tools: Node | None = None) -> None:
        super().__init__(pads.variant)
        self._pads, self._tools = pads, tools

    def least(self, style: Style) -> int:
        return self.width_for(style, 2 * self._pads.least_side(style) + style.px(_GAP))

    def _widest(self, style: Style, width: int) -> dict[int, int]:
        """For each number of columns that fits a pad, the side of its cells."""
        pad = self.cells(style, Rect(0, 0, width, 0)).slots[0].w - style.px(_GAP)
        most = style.px(LARGEST if self._pads.open else _LARGEST_SHUT)
        sides = {columns: min(pad // columns, most) for columns in (2, 3, 4)}
        least = self._pads.least_side(style)
        return {columns: side for columns, side in sides.items() if columns == 2 or side >= least}

    def _height(self, style: Style, columns: int, side: int) -> int:
        lines = lines_of(len(self.variant.alphabet), columns)
        return lines * side + style.px(_GAP) + self._pads.count_line(style, side)

    def height(self, style: Style, width: int) -> int:
        return self._height(style, max(self._widest(style, width)), self._pads.least_side(style))

    def wanted(self, style: Style, width: int) -> int:
        """The height at which its cells would be largest."""
        side = max(self._widest(style, width)[2], self._pads.least_side(style))
        return self._height(style, 2, side)

    def _shape(self, style: Style, rect: Rect) -> tuple[int, int]:
        """The columns of a pad, and the height of its cells."""
        shapes, usual = [], 3 if len(self.variant.alphabet) == 3 else 2
        for columns, side in self._widest(style, rect.w).items():
            while self._height(style, columns, side) > rect.h and side > 1:
                side -= 1
            fits = side >= self._pads.least_side(style)
            shapes.append((fits, side * (_USUAL_BONUS if columns == usual else 1), columns, side))
        return max(shapes, key=lambda shape: shape[:2])[2:]

    def place(self, page: Page, rect: Rect) -> None:
        self.place_under(page, rect, (), None)

    def place_under(
        self, page: Page, rect: Rect, rows: Sequence[tuple[Rect, str]], plaque: Rect | None
    ) -> None:
        """Wires run to it from the `plaque` and the `rows`, given by their boxes and guesses."""
        style, pads, plan, gap = page.style, self._pads, Plan(), page.style.px(_GAP)
        cells, (columns, side) = self.cells(style, rect), self._shape(style, rect)
        high = lines_of(len(pads.symbols), columns) * side
        top = rect.y + (rect.h - self._height(style, columns, side)) // 2
        for slot, box in enumerate(cells.slots):
            plan.add(slot, pads.symbols, Rect(box.x + gap // 2, top, box.w - gap, high), columns)
        line = Rect(rect.x, top + high + gap, rect.w, pads.count_line(style, side))
        left = cells.slots[-1].right + gap
        corner, tools = Rect(left, top, rect.right - left, line.bottom - top), self._tools
        if tools and tools.least(style) <= corner.w and tools.height(style, corner.w) <= corner.h:
            line.w = cells.slots[-1].right - gap // 2 - line.x
        else:
            tools = None
        pads.draw(page, plan, pads.plan_counts(style, plan, line))
        if tools:
            tools.place(page, corner)
        else:
            _name(page, Rect(corner.topleft, (corner.w, high)), supposing=pads.supposing)
        played = [(self.cells(style, box), guess) for box, guess in rows]
        draw_wires(page, pads.marks, played, plaque, plan)
