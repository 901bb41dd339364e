"""The lines of a board that are only looked at, and the board that stacks them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.rules.draft import GAP
from game.rules.feedback import Clue, Row
from game.rules.variant import Code, Variant
from game.text.translation import tr
from game.ui.art import icon
from game.ui.art.pieces import cover, piece, socket
from game.ui.art.skins import Skin, skin
from game.ui.board.clues import clue_width, draw_clue, highlight, pin_hole, pin_places
from game.ui.board.lane import Lane, draw_bed, draw_number
from game.ui.core import Cached, Node, Page
from game.ui.paint import NEVER, SMALL, Ink, Style, cached, centred
from game.ui.paint.shapes import stretched
from game.ui.paint.sprite import Sprite
from game.ui.typeset import Face, capitals, measure
from game.ui.widgets.text import lettered

_FLIP = 0.3
FLIP_GAP = 0.12


@dataclass(frozen=True)
class Marks:
    """What a hint lights on a tray, and the `crossed` symbols that it dims. All count from 0.

    `pegs` are (row, slot), and `pins` are (row, place from the left).
    """

    rows: frozenset[int] = frozenset()
    pegs: frozenset[tuple[int, int]] = frozenset()
    pins: frozenset[tuple[int, int]] = frozenset()
    crossed: str = ""


NO_MARKS = Marks()


class GuessRow(Lane):
    """A guess, which may have gaps, with its clue if it has one. The clue drops in at `start`."""

    def __init__(
        self,
        variant: Variant,
        number: int,
        guess: str,
        clue: Clue | None,
        *,
        start: float = NEVER,
        edge: Ink | None = None,
        marks: Marks = NO_MARKS,
    ) -> None:
        super().__init__(variant)
        self._number, self._guess, self._clue = number, guess, clue
        self._start, self._marks = start, marks
        self._edge: Ink | None = "good" if number - 1 in marks.rows else edge

    def place(self, page: Page, rect: Rect) -> None:
        style, cells, row = page.style, self.cells(page.style, rect), self._number - 1
        draw_bed(page, rect, self._edge)
        if self._edge:
            page.keep_in_view(f"row-{rect.x}", self._number, rect, page.within)
        draw_number(page, self._number, cells.number, self._edge or "dim")
        size = cells.piece_size
        for slot, (symbol, box) in enumerate(zip(self._guess, cells.slots, strict=True)):
            lit = (row, slot) in self._marks.pegs
            if lit:
                page.draw(*highlight(style, box.center, round(size * 1.1)))
            if symbol == GAP:
                page.draw(centred(socket(round(size * 0.8), style.theme), box.center))
                continue
            sprite = centred(piece(style, self.variant, symbol, size), box.center)
            page.draw(sprite.faded(0.3) if symbol in self._marks.crossed and not lit else sprite)
        pins = [order for index, order in self._marks.pins if index == row]
        draw_clue(page, self.variant, self._clue, cells.clue, self._start, pins)


class BlankRow(Lane):
    """A row still to be played. It gives up its room, and then its number."""

    def __init__(self, variant: Variant, number: int) -> None:
        super().__init__(variant)
        self._number = number

    def height(self, style: Style, width: int) -> int:
        return style.px(8)

    def place(self, page: Page, rect: Rect) -> None:
        style, cells = page.style, self.cells(page.style, rect)
        bed = _blank_bed(style, self.variant, rect.size)
        page.draw(centred(bed, rect.center))
        if rect.h >= style.text_px(SMALL + 1):
            line = super().height(style, rect.w)
            draw_number(page, self._number, cells.number.inflate(0, max(0, line - rect.h)))


@cached
def _blank_bed(style: Style, variant: Variant, size: tuple[int, int]) -> Surface:
    """Every unplayed row is the same picture."""
    picture = skin(style, Skin.WELL, Rect((0, 0), size)).image.copy()
    row = Rect((0, 0), size)
    row.center = picture.get_rect().center
    cells = BlankRow(variant, 0).cells(style, row)
    hole = socket(min(row.h * 2 // 3, style.px(10 if style.theme.flat else 18)), style.theme)
    holes = [centred(hole, slot.center) for slot in cells.slots]
    for place in pin_places(style, variant, cells.clue):
        holes.append(centred(pin_hole(style, row), place))
    picture.fblits([(sprite.image, sprite.box[:2]) for sprite in holes])
    return picture


def _flip(front: Surface, back: Surface, centre: tuple[int, int], t: float) -> list[Sprite]:
    side = front if t < 0.5 else back
    return [centred(stretched(side, abs(math.cos(t * math.pi)), 1), centre)]


class SecretRow(Lane):
    """The code under its covers. Given the code, they flip open from `start`."""

    grow = 1.1

    def __init__(self, variant: Variant, secret: Code = "", start: float = NEVER) -> None:
        super().__init__(variant)
        self._secret, self._start = secret, start

    def place(self, page: Page, rect: Rect) -> None:
        style, cells = page.style, self.cells(page.style, rect)
        size = cells.piece_size
        mark = icon("eye" if self._secret else "lock", style.px(16), style.theme.dim)
        page.draw(centred(mark, cells.number.center))
        self._label(page, cells.clue)
        hidden = cover(size, style.theme)
        for index, slot in enumerate(cells.slots):
            if self._secret:
                shown = piece(style, self.variant, self._secret[index], size)
                flip = partial(_flip, hidden, shown, slot.center)
                page.during(self._start + index * FLIP_GAP, _FLIP, flip)
            else:
                page.draw(centred(hidden, slot.center))

    def _label(self, page: Page, box: Rect) -> None:
        """It points at the code, so that it is not taken for the heading of the pins below."""
        style, text = page.style, capitals(tr("Secret"))
        ink: Ink = "accent" if self._secret else "dim"
        face, arrow = Face(style.text_px(SMALL), heading=True), style.px(13)
        if arrow + measure(text, face) <= box.w:
            page.prose.append(tr("Secret"))
            words = Rect(box.x + arrow, box.y, box.w - arrow, box.h)
            pointer = icon("left", arrow, style.theme.ink(ink), 3.4)
            page.draw(
                centred(pointer, (box.x + arrow // 3, box.centery)),
                lettered(page, text, face, ink, words, 0),
            )


class CodeView(Node):
    """A code by itself, or with its clue, for use inside text and lists."""

    def __init__(self, variant: Variant, code: Code, size: float, clue: Clue | None = None) -> None:
        self._variant, self._code, self._size, self._clue = variant, code, size, clue

    def _clue_width(self, style: Style) -> int:
        least = clue_width(style, self._variant)
        return round(least * max(1, self._size / 32)) if self._clue else 0

    def _gap(self, style: Style) -> int:
        return style.px(self._size / 3) if self._clue and self._code else 0

    def least(self, style: Style) -> int:
        return (
            len(self._code) * style.px(self._size + 2) + self._gap(style) + self._clue_width(style)
        )

    def height(self, style: Style, width: int) -> int:
        return max(style.px(self._size), style.text_px(18) if self._clue else 0)

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        pitch, size = style.px(self._size + 2), style.px(self._size)
        left = rect.centerx - self.least(style) // 2
        for index, symbol in enumerate(self._code):
            shown = symbol != GAP
            image = piece(style, self._variant, symbol, size) if shown else cover(size, style.theme)
            page.draw(centred(image, (left + index * pitch + pitch // 2, rect.centery)))
        if self._clue:
            left += len(self._code) * pitch + self._gap(style)
            box = Rect(left, rect.y, self._clue_width(style), rect.h)
            draw_clue(page, self._variant, self._clue, box)


def guess_rows(
    variant: Variant,
    rows: Sequence[Row],
    checked: float = NEVER,
    lit: int | None = None,
    ink: Ink = "accent",
    marks: Marks = NO_MARKS,
) -> list[Node]:
    """The last row's clue drops in at the time `checked`. The row `lit` has a rim of `ink`."""
    lines: list[Node] = []
    for index, row in enumerate(rows):
        start, edge = checked if index == len(rows) - 1 else NEVER, ink if index == lit else None
        make = partial(
            GuessRow, variant, index + 1, row.guess, row.clue, start=start, edge=edge, marks=marks
        )
        lines.append(Cached((variant, index, row, start, edge, marks), make).grown())
    return lines
