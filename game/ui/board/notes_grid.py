"""The notes: a line of symbols for the whole code, then one for each slot."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.draft import Draft
from game.text import formats
from game.text.notes import cell_note, symbol_note
from game.text.translation import tr
from game.ui.art import icon
from game.ui.art.pieces import piece
from game.ui.art.skins import Skin, skin
from game.ui.core import Control, Node, Page
from game.ui.paint import SMALL, Style, centred
from game.ui.paint.shapes import plate
from game.ui.paint.style import TARGET
from game.ui.typeset import Face, measure
from game.ui.widgets.text import lettered

Marker = Callable[[int | None, str], None]
"""Takes a slot, or None for the whole code, and a symbol."""
_READ_ONLY = 26
_LARGEST = 84
_RULED_OUT = 0.16


def cell_id(slot: int | None, symbol: str) -> str:
    return f"note-{'code' if slot is None else slot}-{symbol}"


class NotesGrid(Node):
    """Without `mark` it is only looked at."""

    grow = 1.0

    def __init__(self, draft: Draft, mark: Marker | None = None) -> None:
        self._draft, self._mark = draft, mark
        self._symbols = sorted(draft.variant.alphabet, key=lambda symbol: symbol == "0")
        self._slots = [None, *range(draft.variant.length)]

    def _side(self, style: Style) -> int:
        return style.px(TARGET - 1 if self._mark else _READ_ONLY)

    @staticmethod
    def _margin(style: Style) -> int:
        return round(style.text_px(SMALL) * 1.1)

    def least(self, style: Style) -> int:
        return self._margin(style) + len(self._symbols) * self._side(style)

    def height(self, style: Style, width: int) -> int:
        return len(self._slots) * max(self._side(style), style.text_px(SMALL + 4))

    def place(self, page: Page, rect: Rect) -> None:
        style, face = page.style, Face(page.style.text_px(SMALL), heading=False)
        # A bare number could be taken for a row's, so it is only for where the word has no room.
        names = [tr("Slot {slot}", slot=slot + 1) for slot in range(len(self._slots) - 1)]
        margin = max(measure(name, face) for name in names) + style.px(6)
        if rect.w - margin < len(self._symbols) * self._side(style):
            names, margin = [formats.number(n + 1) for n in range(len(names))], self._margin(style)
        wide = min((rect.w - margin) // len(self._symbols), style.px(_LARGEST))
        high = min(rect.h // len(self._slots), max(round(wide * 1.25), style.text_px(SMALL + 4)))
        left = rect.centerx - (wide * len(self._symbols) - margin) // 2
        top = rect.centery - high * len(self._slots) // 2
        for line, slot in enumerate(self._slots):
            bed = Rect(left, top + line * high, wide * len(self._symbols), high)
            if slot is not None:
                number = Rect(left - margin, bed.y, margin - style.px(2), high)
                page.draw(
                    skin(style, Skin.WELL, bed.inflate(0, -style.px(3))),
                    lettered(page, names[slot], face, "dim", number),
                )
            for column, symbol in enumerate(self._symbols):
                self._cell(page, slot, symbol, Rect(left + column * wide, bed.y, wide, high))

    def _cell(self, page: Page, slot: int | None, symbol: str, box: Rect) -> None:
        style, theme, draft = page.style, page.style.theme, self._draft
        if slot is None:
            no, yes, spoken = (
                symbol in draft.notes.crossed,
                symbol in draft.notes.ringed,
                symbol_note(draft, symbol),
            )
            out = no
        else:
            no, yes = (slot, symbol) in draft.notes.barred, (slot, symbol) in draft.notes.sure
            out, spoken = not draft.notes.allows(slot, symbol), cell_note(draft, slot, symbol)
        inner, size = box.inflate(-style.px(3), -style.px(3)), round(min(box.size) * 0.68)
        if slot is None or yes:
            kind = Skin.KEY if slot is None and self._mark else Skin.WELL
            page.draw(skin(style, kind, inner, "good" if yes else None))
        image = centred(piece(style, draft.variant, symbol, size), box.center)
        page.draw(image.faded(_RULED_OUT) if out else image)
        if no:
            page.draw(centred(icon("cross", size, theme.bad, 2.6), box.center))
        if yes:
            side, corner = round(size * 0.56), (box.centerx + size * 0.4, box.centery + size * 0.4)
            page.draw(
                centred(plate((side, side), side, theme.good), corner),
                centred(icon("tick", side * 4 // 5, theme.well, 3.6), corner),
            )
        if self._mark:
            page.add(Control(cell_id(slot, symbol), spoken, partial(self._mark, slot, symbol), box))
