"""The notes, wherever they stand: a pad of symbols for each slot, and a line of counts."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, partial

from pygame import Rect

from game.input.actions import Action
from game.rules.notes import ABSENT, Bounds, Notes
from game.rules.variant import Variant
from game.text.notes import count_figure, place_words
from game.text.translation import tr
from game.ui import typeset
from game.ui.art.pieces import piece
from game.ui.art.skins import Skin, skin
from game.ui.board.marks import LIGHTING, NO_MARKS, PEGS_LIGHT, Marks, Place, badged, struck
from game.ui.core import Cached, Command, Control, Page, Space
from game.ui.paint import SMALL, Ink, Style, centred
from game.ui.paint.shapes import ring, stretched
from game.ui.paint.sprite import Sprite
from game.ui.typeset import Face

TOUCHED = 44.5
"""The side of a cell that any device can work, in units."""
READ = 18
"""The least side of a cell that is only read, or clicked."""
LARGEST = 50
_COUNT_WIDTH = 58


def cell_id(slot: int | None, symbol: str) -> str:
    return f"note-{'code' if slot is None else slot}-{symbol}"


@dataclass(frozen=True)
class Marker:
    """What marks the notes. While they are not `open`, they are one control that `opens` them."""

    press: Callable[[Place], None]
    tick: Callable[[Place], None]
    sweep: Callable[[Place], None]
    steers: Callable[[Place], Mapping[Action, Command]]
    opens: Command
    open: bool


@dataclass
class Plan:
    """Where each pad and each cell is. The line of counts is the pad of slot None."""

    pads: dict[int | None, Rect] = field(default_factory=dict)
    cells: dict[Place, Rect] = field(default_factory=dict)

    def add(self, slot: int | None, symbols: list[str], pad: Rect, columns: int) -> None:
        wide, high = pad.w // columns, pad.h // lines_of(len(symbols), columns)
        left, self.pads[slot] = pad.centerx - wide * columns // 2, pad
        for index, symbol in enumerate(symbols):
            line, column = divmod(index, columns)
            self.cells[slot, symbol] = Rect(left + column * wide, pad.y + line * high, wide, high)


def lines_of(count: int, columns: int) -> int:
    return -(-count // columns)


@dataclass(frozen=True)
class Pads:
    """Marks that are not in the `settled` notes are bold, in the ink of `marks`.

    Those that were not there `before` land with the step that `marks` shows.
    """

    variant: Variant
    notes: Notes
    settled: Notes | None = None
    before: Notes | None = None
    marks: Marks = NO_MARKS
    marker: Marker | None = None

    @cached_property
    def symbols(self) -> list[str]:
        """Digits run 1 to 0, as on a keyboard."""
        return sorted(self.variant.alphabet, key=lambda symbol: symbol == "0")

    @property
    def open(self) -> bool:
        return bool(self.marker and self.marker.open)

    @property
    def _name(self) -> str:
        return tr("How many") if self.variant.repeats else tr("In the code")

    @property
    def supposing(self) -> bool:
        return self.settled is not None and self.marks.ink == "accent"

    def least_side(self, style: Style) -> int:
        return style.px(TOUCHED) + 1 if self.open else style.px(READ)

    def count_line(self, style: Style, side: int) -> int:
        """The height of the counts, under cells of this side."""
        return max(side, style.px(24)) if self.open else min(max(side, style.px(24)), style.px(38))

    def plan_counts(self, style: Style, plan: Plan, line: Rect) -> Rect | None:
        """It gives the place for the line's name, if there is room for that."""
        name = typeset.measure(self._name, Face(style.text_px(SMALL), False)) + style.px(14)
        wide = style.px(_COUNT_WIDTH) if self.variant.repeats else line.h
        named = line.w - name >= len(self.symbols) * wide and not style.large_text
        cells = Rect(line.x + name, line.y, line.w - name, line.h) if named else line
        plan.add(None, self.symbols, cells, len(self.symbols))
        plan.pads[None] = line
        return Rect(line.topleft, (name, line.h)) if named else None

    def draw(self, page: Page, plan: Plan, name: Rect | None) -> None:
        style = page.style
        focus = "" if page.device.points else page.interaction.focus
        for slot, pad in plan.pads.items():
            here = focus in (cell_id(slot, symbol) for symbol in self.symbols)
            edge: Ink | None = "text" if here else "accent" if self.supposing else None
            page.draw(skin(style, Skin.WELL, pad, edge, corner=style.px(9)))
        if name:
            face = Face(style.text_px(SMALL), heading=False)
            page.draw(centred(typeset.line(self._name, face, style.theme.dim), name.center))
        # Most presses leave the notes as they were.
        hover = next((at for at in plan.cells if cell_id(*at) == page.interaction.hover), None)
        key = (replace(self, marker=None), *map(tuple, plan.cells.values()), hover)
        Cached(key, partial(_Cells, self, plan)).place(page, plan.pads[None])
        if self.marker:
            self._add_controls(page, plan, self.marker)

    def _add_controls(self, page: Page, plan: Plan, marker: Marker) -> None:
        cells = [
            Control(
                cell_id(*place),
                place_words(self.variant, self.notes, place) if marker.open else "",
                partial(marker.press, place),
                box,
                secondary=partial(marker.tick, place),
                sweep=partial(marker.sweep, place),
                steers=marker.steers(place) if marker.open else {},
            )
            for place, box in plan.cells.items()
        ]
        if not marker.open:
            first, *others = plan.pads.values()
            cells = [
                Control("noted", tr("Notes"), marker.opens, first.unionall(others), parts=cells)
            ]
        for control in cells:
            page.add(control)

    def draw_cell(self, page: Page, place: Place, box: Rect) -> None:
        style, now = page.style, self._look(page.style, self.notes, place, box)
        if page.interaction.hover == cell_id(*place):
            page.draw(
                centred(ring(box.size, style.px(7), style.theme.edge, style.hairline()), box.center)
            )
        if place in self.marks.read:
            hoop = ring(box.size, style.px(7), style.theme.text, style.hairline(2))
            with page.effect(self.marks.start + PEGS_LIGHT, LIGHTING, Sprite.faded):
                page.draw(centred(hoop, box.center))
        before = None if style.reduced_motion else self.before
        if before is None or _state(before, place) == _state(self.notes, place):
            page.draw(*now)
            return
        was = self._look(style, before, place, box)

        def land(t: float) -> list[Sprite]:
            if t in (0, 1):
                return now if t else was
            *under, mark = now
            zoom = 2.2 - 1.2 * t
            return [
                *under,
                centred(stretched(mark.image, zoom, zoom), Rect(mark.box).center).faded(t),
            ]

        page.during(self.marks.lands, LIGHTING, land)

    def _look(self, style: Style, notes: Notes, place: Place, box: Rect) -> list[Sprite]:
        """The mark itself comes last."""
        slot, symbol = place
        new = self.settled is not None and _state(self.settled, place) != _state(notes, place)
        ink = self.marks.ink if new else None
        if slot is None:
            return self._count(style, notes, symbol, box, ink)
        size = round(min(box.size) * (0.8 if box.h > style.px(28) else 0.9))
        peg = centred(piece(style, self.variant, symbol, size), box.center)
        if (slot, symbol) in notes.sure:
            hoop = ring(box.size, style.px(7), style.theme.ink(ink or "good"), style.hairline(2))
            tick = badged(style, "tick", box.center, size * 5 // 6, ink or "good")
            return [centred(hoop, box.center), peg, tick]
        if notes.allows(slot, symbol):
            return [peg]
        return struck(style, self.variant, peg, ink, bold=(slot, symbol) in notes.barred)

    def _count(
        self, style: Style, notes: Notes, symbol: str, box: Rect, ink: Ink | None
    ) -> list[Sprite]:
        bounds = notes.bounds(symbol)
        if not self.variant.repeats:
            return self._presence(style, bounds, symbol, box, ink)
        text = count_figure(bounds)
        size = round(min(box.h * 0.8, box.w * 0.46))
        px = min(max(style.text_px(SMALL), size * 3 // 5), box.h * 4 // 5)
        while px > 1 and typeset.measure(text, Face(px, True)) > box.w - size - style.px(3):
            px -= 1
        colour = style.theme.ink(ink or ("good" if bounds[0] else "dim" if text == "?" else "text"))
        figure = typeset.line(text, Face(px, True), colour)
        gap = min(style.px(3), box.w - size - figure.width - style.px(4))
        left = box.centerx - (size + gap + figure.width) // 2
        peg = centred(piece(style, self.variant, symbol, size), (left + size // 2, box.centery))
        top = box.centery - typeset.middle(text, Face(px, True))
        written = Sprite((left + size + gap, top, *figure.size), figure)
        return [*(struck(style, self.variant, peg, ink) if bounds == ABSENT else [peg]), written]

    def _presence(
        self, style: Style, bounds: Bounds, symbol: str, box: Rect, ink: Ink | None
    ) -> list[Sprite]:
        """Without repeats a count is only yes or no, and a figure could be taken for a digit."""
        size = round(min(box.size) * 0.8)
        peg = centred(piece(style, self.variant, symbol, size), box.center)
        if bounds[0]:
            return [peg, badged(style, "tick", box.center, size * 6 // 5, ink or "good")]
        return struck(style, self.variant, peg, ink) if bounds == ABSENT else [peg]


class _Cells(Space):
    def __init__(self, pads: Pads, plan: Plan) -> None:
        super().__init__()
        self._pads, self._plan = pads, plan

    def place(self, page: Page, rect: Rect) -> None:
        for place, box in self._plan.cells.items():
            self._pads.draw_cell(page, place, box)


def _state(notes: Notes, place: Place) -> object:
    slot, symbol = place
    if slot is None:
        return notes.bounds(symbol)
    return notes.allows(slot, symbol), (slot, symbol) in notes.sure
