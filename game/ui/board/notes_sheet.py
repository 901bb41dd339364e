"""The notes on a plate of their own, for when the tray has no room for them."""

from pygame import Rect

from game.rules.draft import GAP
from game.ui import typeset
from game.ui.art.pieces import piece
from game.ui.board.pads import LARGEST, Pads, Plan, lines_of
from game.ui.core import Node, Page
from game.ui.paint import Style, centred
from game.ui.paint.shapes import plate

_GAP = 3
_HEAD = 30


class NotesSheet(Node):
    """Each pad stands under its slot of the answer. Where that is too wide, it lies beside it."""

    grow = 1.0

    def __init__(self, pads: Pads, slots: str) -> None:
        self._pads, self._slots, self._count = pads, slots, len(pads.symbols)

    def least(self, style: Style) -> int:
        side = self._pads.least_side(style)
        lying = style.px(_HEAD) + self._count * side
        return min(lying, max(self._upright(style), self._count * side))

    def _upright(self, style: Style) -> int:
        return len(self._slots) * (2 * self._pads.least_side(style) + style.px(_GAP))

    def _lines(self, style: Style, width: int) -> tuple[int, int]:
        """The lines of cells above the counts, and the height of all else above them."""
        if self._upright(style) <= width:
            return lines_of(self._count, 2), style.px(_HEAD + 2 * _GAP)
        return len(self._slots), 0

    def height(self, style: Style, width: int) -> int:
        (lines, rest), side = self._lines(style, width), self._pads.least_side(style)
        return lines * side + rest + self._pads.count_line(style, side)

    def place(self, page: Page, rect: Rect) -> None:
        style, pads, plan, length = page.style, self._pads, Plan(), len(self._slots)
        (lines, rest), gap, head = self._lines(style, rect.w), style.px(_GAP), style.px(_HEAD)
        wide = min(rect.w // length, style.px(2.6 * LARGEST))
        side = max(pads.least_side(style), min(style.px(LARGEST), (rect.h - rest) // (lines + 1)))
        counts = pads.count_line(style, side)
        spare = rect.h - lines * side - rest - counts
        if rest:
            head += min(spare, head * 2 // 3)
            spare -= head - style.px(_HEAD)
        top = rect.y + spare // 2
        for slot in range(length):
            if rest:
                left = rect.centerx - wide * length // 2 + slot * wide + gap // 2
                box = Rect(left, top, wide - gap, head)
                plan.add(slot, pads.symbols, Rect(left, box.bottom + gap, box.w, lines * side), 2)
            else:
                box = Rect(rect.x, top + slot * side, head, side)
                plan.add(slot, pads.symbols, Rect(box.topright, (rect.w - head, side)), self._count)
            self._draw_head(page, slot, box)
        line = Rect(rect.x, plan.pads[length - 1].bottom + (rest and gap), rect.w, counts)
        pads.draw(page, plan, pads.plan_counts(style, plan, line))

    def _draw_head(self, page: Page, slot: int, box: Rect) -> None:
        style, symbol, size = page.style, self._slots[slot], min(box.size) * 9 // 10
        if symbol != GAP:
            page.draw(centred(piece(style, self._pads.variant, symbol, size), box.center))
            return
        number = typeset.line(str(slot + 1), typeset.Face(size * 3 // 5, True), style.theme.text)
        disc = plate((size, size), size, style.theme.well, style.theme.edge, style.hairline())
        page.draw(centred(disc, box.center), centred(number, box.center))
