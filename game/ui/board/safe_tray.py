"""A safe's given rows over the row for its answer, and the key to their pins."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.draft import GAP
from game.rules.feedback import Row
from game.rules.variant import Variant
from game.text.games import repeats_rule
from game.ui.art.pieces import piece, socket
from game.ui.board.counter import legend
from game.ui.board.lane import Lane, draw_bed, draw_key
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.board.rows import guess_rows
from game.ui.board.tray import tray
from game.ui.core import Line, Node, Page
from game.ui.paint import SMALL, Ink, Style, centred
from game.ui.widgets import Panel, Text


def safe_tray(
    style: Style,
    variant: Variant,
    rows: Sequence[Row],
    answer: Node | None,
    marks: Marks = NO_MARKS,
    broken: int | None = None,
) -> Node:
    """`broken` is the row that a wrong answer contradicts."""
    lines = guess_rows(variant, rows, lit=broken, ink="bad", marks=marks)
    return tray(style, variant, [*lines, answer] if answer else lines, unplayed=False)


def safe_key(style: Style, variant: Variant) -> Node | None:
    """Large text has no room for it."""
    if style.large_text:
        return None
    rule = Text(repeats_rule(variant), SMALL, "dim").grown()
    return Panel(Line(rule, legend(variant, brief=True)), pad=(12, 4))


class AnswerRow(Lane):
    """An answer that is only looked at. It may have gaps."""

    def __init__(self, variant: Variant, slots: str, edge: Ink = "good") -> None:
        super().__init__(variant)
        self._slots, self._edge = slots, edge

    def place(self, page: Page, rect: Rect) -> None:
        style, cells = page.style, self.cells(page.style, rect)
        draw_bed(page, rect, self._edge)
        draw_key(page, cells.clue, self._edge)
        for symbol, box in zip(self._slots, cells.slots, strict=True):
            if symbol == GAP:
                image = socket(cells.piece_size * 4 // 5, style.theme)
            else:
                image = piece(style, self.variant, symbol, cells.piece_size)
            page.draw(centred(image, box.center))
