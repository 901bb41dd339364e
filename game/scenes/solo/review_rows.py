"""The review's tray: its rows, and under More the codes that each left and its skill."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.feedback import Row
from game.rules.variant import Code, Variant
from game.solver import BEST, Grade, Medal
from game.text import formats
from game.text.review import skill_name
from game.text.translation import trc
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.board.rows import BlankRow, SecretRow, guess_rows
from game.ui.core import Box, Column, LeftToRight, Line, Node, Page, Scroll
from game.ui.paint import Ink, Style
from game.ui.widgets import Heading, Panel, label

_FIGURES = 16
_LEAST_LINES = 6
_TALLEST = 84


def skill_ink(skill: int) -> Ink:
    if skill >= Medal.GOLD.value:
        return "good"
    return "accent" if skill >= Medal.SILVER.value else "bad"


class _Cell(Box):
    """As wide as the widest thing in its column."""

    def __init__(self, child: Node, widest: Sequence[Node]) -> None:
        super().__init__(child)
        self._widest = widest

    def least(self, style: Style) -> int:
        return max(node.natural(style) for node in self._widest) + style.px(8 if style.roomy else 6)

    natural = least


class _Noted(Box):
    """It notes where it shows."""

    shown = Rect()

    def fill(self, page: Page, box: Rect) -> None:
        self.shown = box.clip(page.within.rect) if page.within else box
        super().fill(page, box)


class ReviewRows(Box):
    """A long game's rows are too thin to be buttons, so the screen asks which one was pressed."""

    def __init__(
        self,
        style: Style,
        variant: Variant,
        secret: Code,
        rows: Sequence[Row],
        lit: int | None = None,
        grades: Sequence[Grade] = (),
        marks: Marks = NO_MARKS,
    ) -> None:
        headings = label(trc("how many codes are left", "Codes"), 1), label(skill_name(), 1)
        widest = [
            (heading, Heading(formats.number(most), _FIGURES))
            for heading, most in zip(headings, (variant.size, BEST), strict=True)
        ]

        def line(lane: Node, *cells: Node) -> Node:
            fitted = (_Cell(cell, column) for cell, column in zip(cells, widest, strict=False))
            return Line(LeftToRight(lane).grown(), *fitted, gap=4)

        def figures(grade: Grade) -> list[Node]:
            skill = "" if grade.skill is None else formats.number(grade.skill)
            return [
                Heading(formats.number(grade.after), _FIGURES, "text", 1),
                Heading(skill, _FIGURES, skill_ink(grade.skill or 0), 1),
            ]

        # Large figures would squeeze the pegs, and each row's page has them too.
        columns = 2 if grades and not style.large_text else 0
        lanes = guess_rows(variant, rows, lit=lit, marks=marks)
        self._rows = [
            _Noted(line(lane, *(figures(grades[index]) if columns else ()))).grown()
            for index, lane in enumerate(lanes)
        ]
        blanks = [
            line(BlankRow(variant, number), *[label("")] * columns).grown(0.7)
            for number in range(len(rows) + 1, min(variant.limit, _LEAST_LINES) + 1)
        ]
        lines = [
            line(SecretRow(variant, secret), *headings[:columns]).grown(),
            *self._rows,
            *blanks,
        ]
        stack = Box(Column(*lines, gap=2), most=(1e4, _TALLEST * len(lines)))
        super().__init__(Panel(Scroll("rows", stack), pad=(15, 11) if style.roomy else 8))
        self._size = style.size

    def row_at(self, across: float, down: float) -> int | None:
        """The row under a point, which is given as fractions of the screen."""
        point = (across * self._size[0], down * self._size[1])
        return next((n for n, row in enumerate(self._rows) if row.shown.collidepoint(point)), None)
