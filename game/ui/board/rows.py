"""The lines of a board that are only looked at, and the board that stacks them."""

import math
from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from game.rules.draft import GAP
from game.rules.feedback import Clue, Row, Veil
from game.rules.variant import Code, Variant
from game.text.translation import tr, trn
from game.ui.art import icon
from game.ui.art.pieces import cover, piece, socket
from game.ui.art.skins import Skin, skin
from game.ui.board.clues import clue_boxes, clue_width, draw_clue, draw_clues, pin_hole, pin_places
from game.ui.board.lane import Lane, draw_bed, draw_number
from game.ui.board.liar_stamp import liar_stamp
from game.ui.board.marks import (
    CASE_PLAYS,
    LIGHTING,
    NO_MARKS,
    PEGS_LIGHT,
    Marks,
    badged,
    highlight,
    struck,
)
from game.ui.core import Cached, Node, Page
from game.ui.paint import NEVER, SMALL, Ink, Style, cached, centred
from game.ui.paint.shapes import plate, ring, stretched
from game.ui.paint.sprite import Sprite, at
from game.ui.typeset import Face, capitals, line, measure
from game.ui.widgets.text import lettered

_FLIP = 0.3
FLIP_GAP = 0.12


def _pulse(sprite: Sprite, t: float) -> list[Sprite]:
    return [sprite.faded(math.sin(t * math.pi))] if 0 < t < 1 else []


class GuessRow(Lane):
    """A guess, which may have gaps, with its clue if it has one. The clue drops in at `start`."""

    def __init__(
        self,
        variant: Variant,
        number: int,
        guess: str,
        clue: Clue | None,
        twin: Clue | None = None,
        *,
        start: float = NEVER,
        edge: Ink | None = None,
        marks: Marks = NO_MARKS,
    ) -> None:
        super().__init__(variant)
        self._number, self._guess, self._clues = number, guess, (clue, twin)
        self._start, self._marks = start, marks
        self._edge: Ink | None = marks.ink if number - 1 in marks.rows else edge
        if marks.suspect == number - 1:
            self._edge = self._edge or "bad"

    def place(self, page: Page, rect: Rect) -> None:
        style, cells, row = page.style, self.cells(page.style, rect), self._number - 1
        draw_bed(page, rect, self._edge)
        if self._edge:
            page.keep_in_view(f"row-{rect.x}", self._number, rect, page.within)
        draw_number(page, self._number, cells.number, self._edge or "dim")
        marks, size = self._marks, cells.piece_size
        lit = [slot for index, slot in sorted(marks.pegs) if index == row]
        lit = [slot for slot in lit if self._guess[slot] not in marks.crossed] or lit
        lit = [slot for slot in lit if (row, slot) not in marks.spent] or lit
        if lit and marks.pins:
            self._draw_lead(page, cells.slots[lit[0]].center, cells.clue.left)
        for slot, (symbol, box) in enumerate(zip(self._guess, cells.slots, strict=True)):
            if slot in lit:
                light = partial(highlight, style, box.center, round(size * 1.1), marks.ink)
                page.during(marks.start + PEGS_LIGHT, LIGHTING, light)
            if symbol == GAP:
                page.draw(centred(socket(round(size * 0.8), style.theme), box.center))
                continue
            peg = centred(piece(style, self.variant, symbol, size), box.center)
            if symbol in marks.crossed:
                page.draw(*struck(style, self.variant, peg))
            elif (row, slot) in marks.spent:
                # A stroke would say that it is out of the code, when it may earn a hollow pin.
                page.draw(
                    peg.faded(1 if style.theme.flat else 0.55),
                    badged(style, "cross", box.center, size, "dim"),
                )
            else:
                page.draw(peg)
            if slot in lit or (row in marks.rows and symbol not in marks.crossed):
                self._draw_verdict(page, slot, box.center, size)
        pins = [order for index, order in marks.pins if index == row]
        draw_clues(page, self.variant, self._clues, cells.clue, self._start, pins, marks)
        for case, broken in enumerate(marks.cases):
            if row in broken:
                rim = at(
                    ring(rect.size, style.px(10), style.theme.bad, style.hairline(3)), *rect.topleft
                )
                page.during(marks.verdict(case), CASE_PLAYS, partial(_pulse, rim))
        if marks.doubted and row not in marks.doubted:
            page.draw(badged(style, "tick", cells.number.midtop, cells.number.h * 2 // 3, "good"))
        if marks.suspect == row:
            places = [x for x, _ in pin_places(style, self.variant, cells.clue)]
            shown = self._clues[0].total if self._clues[0] else 0
            # The words "no pins" are about as long as two pins.
            end = cells.clue.x + (shown or 2) * (places[1] - places[0])
            page.draw(liar_stamp(style, cells, end))

    def _draw_lead(self, page: Page, peg: tuple[int, int], pins: int) -> None:
        """A line runs from the pins, behind the pegs, to the furthest that is lit."""
        style, width = page.style, page.style.hairline(2)
        whole = Rect(peg[0], peg[1] - width // 2, pins - peg[0], width)
        lead = at(plate(whole.size, 0, style.theme.ink(self._marks.ink)), *whole.topleft)

        def run(t: float) -> list[Sprite]:
            # It fades once it has run, as it would look like a stroke through the pegs.
            shown = lead.clipped(whole.move(round(whole.w * max(0, 1 - 3 * t)), 0))
            return [shown.faded(min(1, 3 - 3 * t))] if 0 < t < 1 else []

        page.during(self._marks.start + 0.1, 3 * PEGS_LIGHT, run)

    def _draw_verdict(self, page: Page, slot: int, centre: tuple[int, int], size: int) -> None:
        marks, symbol = self._marks, self._guess[slot]
        out = (slot, symbol) in marks.out or (None, symbol) in marks.out
        if out or (slot, symbol) in marks.sure:
            sprite = badged(page.style, "cross" if out else "tick", centre, size, marks.ink)
            page.during(marks.wires, LIGHTING, lambda t: [sprite.faded(t)])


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
            draw_number(page, self._number, cells.number)


@cached
def _blank_bed(style: Style, variant: Variant, size: tuple[int, int]) -> Surface:
    """Every unplayed row is the same picture."""
    picture = skin(style, Skin.WELL, Rect((0, 0), size)).image.copy()
    row = Rect((0, 0), size)
    row.center = picture.get_rect().center
    cells = BlankRow(variant, 0).cells(style, row)
    hole = socket(min(row.h * 2 // 3, style.px(10 if style.theme.flat else 18)), style.theme)
    holes = [centred(hole, slot.center) for slot in cells.slots]
    for box in clue_boxes(style, variant, cells.clue):
        holes += [centred(pin_hole(style, row), place) for place in pin_places(style, variant, box)]
    picture.fblits([(sprite.image, sprite.box[:2]) for sprite in holes])
    return picture


class RowsLeft(Lane):
    """The rows still to be played, folded into one line."""

    def __init__(self, variant: Variant, count: int) -> None:
        super().__init__(variant)
        self._count = count

    def height(self, style: Style, width: int) -> int:
        return max(style.px(20), style.text_px(SMALL) + style.px(2))

    def place(self, page: Page, rect: Rect) -> None:
        style, face = page.style, Face(page.style.text_px(SMALL), heading=False)
        box = rect.inflate(0, min(0, face.px * 3 - rect.h))
        # Translators: under the row that is being filled in.
        text = trn("then {count} more guess", "then {count} more guesses", self._count)
        words = line(
            text if measure(text, face) < box.w else f"+{self._count}", face, style.theme.dim
        )
        draw_bed(page, box)
        page.draw(centred(words, box.center))


def _flip(front: Surface, back: Surface, centre: tuple[int, int], t: float) -> list[Sprite]:
    side = front if t < 0.5 else back
    return [centred(stretched(side, abs(math.cos(t * math.pi)), 1), centre)]


class SecretRow(Lane):
    """The code under its covers. Given the code, they flip open from `start`."""

    grow = 1.1

    def __init__(
        self, variant: Variant, secret: Code = "", start: float = NEVER, *, labelled: bool = True
    ) -> None:
        super().__init__(variant)
        self._secret, self._start, self._labelled = secret, start, labelled

    def place(self, page: Page, rect: Rect) -> None:
        style, cells = page.style, self.cells(page.style, rect)
        size = cells.piece_size
        mark = icon("eye" if self._secret else "lock", style.px(16), style.theme.dim)
        page.draw(centred(mark, cells.number.center))
        if self._labelled:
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
            words.inflate_ip(0, max(0, face.line_height - box.h))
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
    """The latest clue drops in at the time `checked`. The row `lit` has a rim of `ink`."""
    lines: list[Node] = []
    latest = len(rows) - (2 if rows and rows[-1].clue.veil is Veil.LATE else 1)
    for index, row in enumerate(rows):
        start, edge = checked if index >= latest else NEVER, ink if index == lit else None
        make = partial(GuessRow, variant, index + 1, row.guess, row.clue, row.twin)
        make = partial(make, start=start, edge=edge, marks=marks)
        lines.append(Cached((variant, index, row, start, edge, marks), make).grown())
    return lines
