"""The lines that run from a step's pegs, or its plaque, to the marks that it makes.

They keep to the gaps between the columns, so that they cover no evidence.
"""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from pygame import Rect

from game.ui.board.lane import Cells
from game.ui.board.marks import WIRES_RUN, Marks, Place
from game.ui.board.pads import Plan
from game.ui.core import Page
from game.ui.paint import Style, centred
from game.ui.paint.shapes import plate, spot
from game.ui.paint.sprite import Sprite, at

_MOST = 6
"""Any more would be a tangle. The other marks land without a wire."""

_Point = tuple[int, int]
_Rows = Sequence[tuple[Cells, str]]


def _source(marks: Marks, rows: _Rows, place: Place) -> tuple[Rect, int] | None:
    """The box of the peg that a mark comes from, and its size; or else of the lit pins."""
    slot, symbol = place
    pegs = [
        (at == slot, (row, at) in marks.pegs, row, at)
        for row in marks.rows
        for at, peg in enumerate(rows[row][1])
        if peg == symbol
    ]
    if pegs:
        *_, row, column = max(pegs)
        return rows[row][0].slots[column], rows[row][0].piece_size
    if marks.rows and not marks.plaque:
        cells = rows[max(marks.rows)][0]
        return Rect(cells.slots[-1].right, cells.clue.y, 0, cells.clue.h), 0
    return None


def _path(style: Style, peg: Rect, size: int, plan: Plan, place: Place) -> list[_Point]:
    cell, pad, inset = plan.cells[place], plan.pads[place[0]], style.px(2)
    if peg.left <= cell.centerx < peg.right and place[0] is not None:
        way = 1 if cell.centerx >= peg.centerx else -1
        gap, end = (
            peg.centerx + way * (peg.w // 2 - inset),
            cell.centerx + way * min(cell.size) // 3,
        )
        turns = [(gap, cell.centery), (end, cell.centery)]
    else:
        way = 1 if cell.centerx >= peg.centerx or not size else -1
        gap, level = peg.centerx + way * (peg.w // 2), pad.top - inset
        turns = [(gap, level), (cell.centerx, level), (cell.centerx, cell.top + inset)]
    start = peg.centerx + way * (size * 11 // 20 if size else style.px(5))
    return [(start, peg.centery), (gap, peg.centery), *turns]


def _from_plaque(
    style: Style, plaque: Rect, cells: Cells, plan: Plan, place: Place
) -> list[_Point]:
    """Down the gap beside the slot that the mark lies under."""
    x = plan.cells[place].centerx
    column = min(cells.slots, key=lambda box: abs(box.centerx - x))
    _, (gap, _), *turns = _path(style, column, 0, plan, place)
    return [(gap, plaque.bottom - style.px(3)), *turns]


def _run(style: Style, marks: Marks, path: list[_Point], t: float) -> list[Sprite]:
    theme, width = style.theme, style.hairline(2)
    legs = [(a, b, abs(b[0] - a[0]) + abs(b[1] - a[1])) for a, b in pairwise(path) if a != b]
    left, sprites = t * sum(length for _, _, length in legs), []

    def spanning(a: _Point, b: _Point) -> Rect:
        x, y = min(a[0], b[0]) - width // 2, min(a[1], b[1]) - width // 2
        return Rect(x, y, abs(b[0] - a[0]) + width, abs(b[1] - a[1]) + width)

    for a, b, length in legs:
        if left <= 0:
            break
        along, left, whole = min(1, left / length), left - length, spanning(a, b)
        tip = (round(a[0] + (b[0] - a[0]) * along), round(a[1] + (b[1] - a[1]) * along))
        leg = at(plate(whole.size, width // 2, theme.ink(marks.ink)), *whole.topleft)
        sprites.append(leg.clipped(spanning(a, tip)))
        if left < 0 and not theme.flat:
            sprites.append(centred(spot(14 * width, theme.night.ink(marks.ink)), tip))
    return sprites


def draw_wires(page: Page, marks: Marks, rows: _Rows, plaque: Rect | None, plan: Plan) -> None:
    style = page.style
    for place in (*marks.sure, *marks.out)[:_MOST]:
        if source := _source(marks, rows, place):
            path = _path(style, *source, plan, place)
        elif marks.plaque and plaque and rows:
            path = _from_plaque(style, plaque, rows[0][0], plan, place)
        else:
            continue
        page.during(marks.wires, WIRES_RUN, partial(_run, style, marks, path))
