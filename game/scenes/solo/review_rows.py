"""The review's tray: its rows, and under More the codes that each left and its skill."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.feedback import Row
from game.rules.variant import Code, Variant
from game.solver import BEST, Grade, Medal
from game.text import formats
from game.text.review import skill_name
from game.text.translation import trc
from game.ui.board.lane import Lane
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.board.rows import BlankRow, SecretRow, guess_rows
from game.ui.core import Box, Column, Flow, LeftToRight, Line, Node, Page, Scroll, Space
from game.ui.paint import SMALL, Ink, Style
from game.ui.widgets import Heading, Panel, label

_FIGURES = 16
_LEAST_LINES = 6
_TALLEST = 84
_GAP = 4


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


class _Headed(Node):
    """Large headings are wider than their columns, so they reach over the pins' place.

    If that is not enough, they have a line of their own.
    """

    def __init__(self, line: Node, lane: Lane, cells: Sequence[Node], headings: Node) -> None:
        self._line, self._lane, self._cells, self._headings = line, lane, cells, headings

    def _beside(self, style: Style, width: int) -> bool:
        rest = width - sum(cell.least(style) + style.px(_GAP) for cell in self._cells)
        pegs = self._lane.cells(style, Rect(0, 0, rest, 0)).slots[-1].right
        return pegs + self._headings.natural(style) <= width and not style.mirrored

    def least(self, style: Style) -> int:
        return self._line.least(style)

    def height(self, style: Style, width: int) -> int:
        heights = [node.height(style, width) for node in (self._line, self._headings)]
        return max(heights) if self._beside(style, width) else sum(heights)

    def place(self, page: Page, rect: Rect) -> None:
        if self._beside(page.style, rect.w):
            self._line.place(page, rect)
            self._headings.place(page, rect)
        else:
            Column(self._line.grown(), self._headings, gap=0).place(page, rect)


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
        size = SMALL if style.large_text else _FIGURES
        most = grades[0].after if grades and style.large_text else variant.size
        widest: list[list[Node]] = [[Heading(formats.number(each), size)] for each in (most, BEST)]
        if not style.large_text:
            widest = [[heading, *rest] for heading, rest in zip(headings, widest, strict=True)]

        def line(lane: Node, *cells: Node) -> Node:
            fitted = (_Cell(cell, column) for cell, column in zip(cells, widest, strict=False))
            return Line(LeftToRight(lane).grown(), *fitted, gap=_GAP)

        def figures(grade: Grade) -> list[Node]:
            skill = "" if grade.skill is None else formats.number(grade.skill)
            return [
                Heading(formats.number(grade.after), size, "text", 1),
                Heading(skill, size, skill_ink(grade.skill or 0), 1),
            ]

        columns = 2 if grades else 0
        lanes = guess_rows(variant, rows, lit=lit, marks=marks)
        self._rows = [
            _Noted(line(lane, *(figures(grades[index]) if columns else ()))).grown()
            for index, lane in enumerate(lanes)
        ]
        blanks = [
            line(BlankRow(variant, number), *[label("")] * columns).grown(0.7)
            for number in range(len(rows) + 1, min(variant.limit, _LEAST_LINES) + 1)
        ]
        code = SecretRow(variant, secret, labelled=not (grades and style.large_text))
        head = line(code, *headings[:columns])
        if grades and style.large_text:
            cells = [_Cell(Space(), column) for column in widest]
            head = _Headed(line(code, Space(), Space()), code, cells, Flow(*headings, align=1))
        lines = [head.grown(), *self._rows, *blanks]
        stack = Box(Column(*lines, gap=2), most=(1e4, _TALLEST * len(lines)))
        super().__init__(Panel(Scroll("rows", stack), pad=(15, 11) if style.roomy else 8))
        self._size = style.size

    def row_at(self, across: float, down: float) -> int | None:
        """The row under a point, which is given as fractions of the screen."""
        point = (across * self._size[0], down * self._size[1])
        return next((n for n, row in enumerate(self._rows) if row.shown.collidepoint(point)), None)
