"""A table of a tally sheet, on its clipboard."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.rules.draft import GAP
from game.rules.feedback import Row, feedback
from game.rules.match_game import FOUR_CIRCLES, FOUR_SQUARES
from game.rules.shapes import shapes_of
from game.rules.variant import DIGITS, Code
from game.ui.art import icon
from game.ui.core import Box, Node, Page
from game.ui.desk import ink, rows
from game.ui.desk.colours import colours
from game.ui.desk.materials import lay
from game.ui.desk.paper import inked
from game.ui.desk.rows import OpenRow
from game.ui.paint import NEVER, Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.motion import ease_out
from game.ui.paint.shapes import ring
from game.ui.paint.sprite import Sprite, at
from game.ui.paint.style import TARGET

ROW_BY_ROW = 0.55
"""Seconds between the rows of an audit."""
# Widths, in cells.
_MARGIN, _GUTTER, _MARK = 0.56, 0.12, 0.7
_TALLEST = 1.14
_SHORTEST = 0.5
_BOARD = 6
_PINNED_WIDTH = 400
_CLIP = (110, 30)
_PEN = (3.1, 1.74)
_PEN_NEEDS_ROWS = 3


@dataclass(frozen=True)
class Writing:
    """What is on one table. A secret that is not given is shown as `seals` wax seals.

    `answered` is when the last row's shapes began to land, `given` when its clue was given, and
    `opened` when the seals broke. With an `audit`, the true clues land from that time on.
    """

    decoder: int
    rows: tuple[Row, ...] = ()
    secret: Code = ""
    seals: int = DIGITS.length
    open_row: OpenRow | None = None
    answered: float = NEVER
    given: float = NEVER
    opened: float = NEVER
    audit: float | None = None


class _Ruling:
    """Where everything goes. Line 0 is the secret's. Unplayed lines give up their room."""

    def __init__(self, rect: Rect, writing: Writing, corner: int, target: int) -> None:
        self.rect = rect
        clues = 1 if writing.audit is None else 2
        across = _MARGIN + (1 + clues) * (DIGITS.length + _GUTTER) + _MARK * (clues - 1)
        self.cell = int(rect.w / across)
        used = len(writing.rows) + bool(writing.open_row)
        spare = DIGITS.limit - used
        tall = min(rect.h / (1 + used + spare * _SHORTEST), self.cell * _TALLEST)
        tall = max(tall, rect.h / (1 + DIGITS.limit))
        top, last = max(tall, corner), max(tall, target) if writing.open_row else tall
        if used > 1:
            tall = min(tall, (rect.h - top - last) / (used - 1 + spare * _SHORTEST))
        heights = [top, *[tall] * (used - 1), last] if used else [top]
        heights += [(rect.h - sum(heights)) / max(1, spare)] * spare
        self._tops = [rect.y + round(sum(heights[:line])) for line in range(len(heights) + 1)]

    def band(self, line: int) -> Rect:
        top, bottom = self._tops[line : line + 2]
        return Rect(self.rect.x, top, self.rect.w, bottom - top)

    def edge(self, group: int) -> int:
        """Where the guess (0), the clue (1) or the true clue (2) begins."""
        cells = _MARGIN + group * (DIGITS.length + _GUTTER) + _MARK * (group == 2)
        return self.rect.x + round(cells * self.cell)

    def cells(self, line: int, group: int) -> list[Rect]:
        band, left = self.band(line), self.edge(group) + round(self.cell * _GUTTER / 2)
        return [
            Rect(left + slot * self.cell, band.y, self.cell, band.h)
            for slot in range(DIGITS.length)
        ]

    def over(self, line: int, group: int) -> Rect:
        first, *others = self.cells(line, group)
        return first.unionall(others)


class RuledTable(Node):
    """`heads` stand over the clues and the true clues. `pinned` lies on its unplayed rows."""

    grow = 1.0

    def __init__(
        self, writing: Writing, heads: Sequence[Node] = (), pinned: Node | None = None
    ) -> None:
        self._writing, self._heads, self._pinned = writing, heads, pinned

    def height(self, style: Style, width: int) -> int:
        return style.px(24) * (1 + DIGITS.limit)

    def place(self, page: Page, rect: Rect) -> None:
        style, writing = page.style, self._writing
        target = style.px(TARGET)
        head_width = _Ruling(rect, writing, 0, target).over(0, 1).w
        corner = max((head.height(style, head_width) for head in self._heads), default=0)
        ruling = _Ruling(rect, writing, corner, target)
        self._rule(page, ruling)
        self._secret(page, ruling)
        for group, head in enumerate(self._heads, 1):
            head.place(page, ruling.over(0, group))
        for line, row in enumerate(writing.rows, 1):
            self._row(page, ruling, line, row)
            if writing.audit is not None:
                self._truth(page, ruling, line, row, writing.audit + line * ROW_BY_ROW)
        if writing.open_row:
            self._open_row(page, ruling, writing.open_row)
        if self._pinned:
            first = ruling.band(len(writing.rows) + bool(writing.open_row) + 1)
            spare = first.union(ruling.band(DIGITS.limit)).inflate(-ruling.cell * 1.8, 0)
            Box(self._pinned, most=(_PINNED_WIDTH, 0)).place(page, spare)

    def _rule(self, page: Page, ruling: _Ruling) -> None:
        writing, rect = self._writing, ruling.rect
        desk, thin = colours(page.style.theme), page.style.hairline(1)
        cracked = bool(writing.rows) and writing.rows[-1].clue == FOUR_SQUARES
        if writing.open_row or cracked:
            ink.line(page, ruling.band(len(writing.rows) + bool(writing.open_row)), desk.highlight)
        for line in range(1, DIGITS.limit + 1):
            band = ruling.band(line)
            first = line == 1
            ink.line(page, Rect(*band.topleft, band.w, thin * (1 + first)), desk.rule)
            size = min(round(ruling.cell * 0.42), band.h)
            number = ink.digit(str(line), max(size, page.style.px(17)), desk.faint)
            page.draw(centred(number, ((rect.x + ruling.edge(0)) / 2, band.centery)))
        for group in range(2 if writing.audit is None else 3):
            ink.line(page, Rect(ruling.edge(group), rect.y, thin, rect.h), desk.margin)

    def _secret(self, page: Page, ruling: _Ruling) -> None:
        writing, desk = self._writing, colours(page.style.theme)
        for slot, cell in enumerate(ruling.cells(0, 0)):
            seal = centred(ink.seal(min(cell.size), desk), cell.center)
            if writing.secret:
                start = writing.opened + slot * rows.STAMP_GAP
                rows.write(page, writing.secret[slot], cell, 1 - writing.decoder, start)

                def lifted(t: float, seal: Sprite = seal, rise: int = cell.h) -> list[Sprite]:
                    return [seal.moved(0, -rise * ease_out(t) / 2).faded(1 - t)] if t < 1 else []

                page.during(start, 0.3, lifted)
            elif slot < writing.seals:
                page.draw(seal)
            else:
                side = round(min(cell.size) * 0.7)
                place = ring((side, side), side, desk.rule, page.style.hairline(2))
                page.draw(centred(place, cell.center))

    def _row(self, page: Page, ruling: _Ruling, line: int, row: Row) -> None:
        writing, clue = self._writing, ruling.cells(line, 1)
        last = line == len(writing.rows)
        for symbol, cell in zip(row.guess, ruling.cells(line, 0), strict=True):
            rows.write(page, symbol, cell, writing.decoder)
        rows.stamp_clue(page, shapes_of(row.clue), clue, line, writing.answered if last else NEVER)
        if last and row.clue == FOUR_CIRCLES:
            rows.flourish(page, clue, writing.given)

    def _truth(self, page: Page, ruling: _Ruling, line: int, row: Row, start: float) -> None:
        style, desk, band = page.style, colours(page.style.theme), ruling.band(line)
        truth = feedback(self._writing.secret, row.guess)
        rows.stamp_clue(page, shapes_of(truth), ruling.cells(line, 2), line + 1, start - 0.3)
        name, colour = ("tick", desk.good) if truth == row.clue else ("cross", desk.bad)
        mark = icon(name, round(ruling.cell * _MARK * 0.9), colour, 3.6)
        marks = [centred(mark, (ruling.edge(2) - ruling.cell * _MARK * 0.55, band.centery))]
        if truth != row.clue:
            outline = ring(band.size, style.px(10), colour, style.hairline(3))
            marks.append(at(outline, *band.topleft))
        page.during(start + 0.2, 0.15, lambda t: [sprite.faded(t) for sprite in marks])

    def _open_row(self, page: Page, ruling: _Ruling, open_row: OpenRow) -> None:
        style, decoder = page.style, self._writing.decoder
        line = len(self._writing.rows) + 1
        stamping = open_row.shapes is not None
        for symbol, cell in zip(open_row.guess * stamping, ruling.cells(line, 0), strict=False):
            rows.write(page, symbol, cell, decoder)
        cells = ruling.cells(line, int(stamping))
        reachable = not style.portrait and ruling.cell >= style.px(TARGET - 1)
        rows.draw_entry(page, open_row, cells, decoder, line, controls=reachable)
        if not (stamping or style.theme.flat) and DIGITS.limit - line >= _PEN_NEEDS_ROWS:
            size = (round(ruling.cell * _PEN[0]), round(ruling.cell * _PEN[1]))
            slot = open_row.guess.find(GAP) % (DIGITS.length + 1)
            point = (cells[0].x + ruling.cell * (slot + 0.5), cells[0].bottom - ruling.cell * 0.2)
            page.draw(at(scaled(f"desk/pen-{decoder}.png", size), *point))


class Clipboard(Box):
    """A sheet on a board of its owner's colour."""

    def __init__(self, owner: int, child: Node) -> None:
        super().__init__(child, pad=(_BOARD, _BOARD + 4))
        self._owner = owner

    def fill(self, page: Page, box: Rect) -> None:
        style, desk = page.style, colours(page.style.theme)
        if desk.flat:
            lay(page, box, desk.paper, desk.boards[self._owner], 10)
        else:
            lay(page, box, desk.boards[self._owner], radius=10)
            lay(page, box.inflate(-2 * style.px(_BOARD), -2 * style.px(_BOARD + 1)), desk.paper)
            clip = scaled("desk/clip.png", (style.px(_CLIP[0]), style.px(_CLIP[1])))
            page.draw(centred(clip, (box.centerx, box.y + style.px(4))))
        with inked(page, self._owner):
            super().fill(page, box)
