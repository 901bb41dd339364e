"""The menu's cards: each game's door, in an alcove lit in its own colour."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.play.modes.daily import Today
from game.play.modes.mode import Status
from game.play.modes.round_mode import Unfinished
from game.rules.records import DayState
from game.rules.variant import CLASSIC, HARD
from game.text import formats
from game.ui import typeset
from game.ui.art import icon
from game.ui.art.pieces import clue_shape
from game.ui.core import Box, Cached, Column, Command, Fitting, Line, Node, Page
from game.ui.paint import BLACK, NEVER, SMALL, WHITE, Metal, Style, cached, centred, metal_of
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import Size, blank, gradient, plate, round_off, spot
from game.ui.paint.sprite import at
from game.ui.paint.theme import THEMES, Colour, Theme, mix
from game.ui.vault.door import Door
from game.ui.vault.lamps import Lamps
from game.ui.widgets import Key, Text, Title

_PAPER, _INK, _RULE, _RED = (246, 240, 222), (24, 36, 92), (176, 196, 220), (190, 36, 36)
_WOOD = (104, 58, 28)


class _Emblem(Node):
    """A square picture. A subclass draws it, or adds to the door."""

    grow = 1.0

    def __init__(self, metal: Metal, status: Status) -> None:
        self.metal, self.status = metal, status

    def least(self, style: Style) -> int:
        return style.px(84)

    def height(self, style: Style, width: int) -> int:
        return style.px(84)

    def place(self, page: Page, rect: Rect) -> None:
        box = Rect(0, 0, min(rect.size), min(rect.size))
        box.center = rect.center
        self.fill(page, box)

    def fill(self, page: Page, box: Rect) -> None:
        Door(self.metal).place(page, box)


class _Classic(_Emblem):
    variant = CLASSIC

    def fill(self, page: Page, box: Rect) -> None:
        # A game under way has put some of its lamps out.
        rows = len(self.status.round.guesses) if isinstance(self.status, Unfinished) else 0
        lamps = Lamps(self.variant.size, max(1, self.variant.size >> 2 * rows))
        Door(self.metal, self.variant, lamps=lamps).place(page, box)


class _Hard(_Classic):
    variant = HARD


@cached
def _leaf(month: str, day: str, side: int) -> Surface:
    picture = plate((side, side), side // 7, _RED, BLACK, max(1, side // 40)).copy()
    edge, top = max(1, side // 40), side * 9 // 25
    picture.blit(plate((side - 2 * edge, side - top - edge), side // 9, _PAPER), (edge, top))
    face = typeset.Face(side * 3 // 10, heading=True)
    fitted = min(face.px, face.px * side * 9 // 10 // max(1, typeset.measure(month, face)))
    typeset.stamp(picture, month, typeset.Face(fitted, True), WHITE, (side // 2, top // 2 + edge))
    typeset.stamp(
        picture, day, typeset.Face(side * 3 // 5, True), _INK, (side // 2, (side + top) // 2)
    )
    return picture


class _Daily(_Emblem):
    def fill(self, page: Page, box: Rect) -> None:
        assert isinstance(self.status, Today)
        cracked, day = self.status.state is DayState.CRACKED, self.status.day
        Door(self.metal, opens=NEVER if cracked else None).place(page, box)
        month = typeset.capitals(formats.short_month(day))
        leaf = _leaf(month, formats.number(day.day), round(box.w * (0.36 if cracked else 0.44)))
        corner = (box.x + leaf.width * 0.55, box.bottom - leaf.height * 0.55)
        page.draw(centred(leaf, corner if cracked else box.center))


class _Safes(_Emblem):
    def fill(self, page: Page, box: Rect) -> None:
        side = box.w // 2
        for index in range(4):
            cell = Rect(box.x + index % 2 * side, box.y + index // 2 * side, side, side)
            Door(self.metal, opens=None if index else NEVER).place(page, cell)


@cached
def _dial(side: int, theme: Theme, colour: Colour) -> Surface:
    picture = plate((side, side), side, BLACK, theme.accent, max(1, side // 20)).copy()
    hands = icon("clock", side * 4 // 5, theme.text if theme.flat else colour, 2.4)
    picture.blit(hands, hands.get_rect(center=picture.get_rect().center))
    return picture


class _Rush(_Emblem):
    def fill(self, page: Page, box: Rect) -> None:
        Door(self.metal, lamps=Lamps(3, 2)).place(page, box)
        page.draw(
            centred(_dial(round(box.w * 0.44), page.style.theme, self.metal.lamp), box.center)
        )


@cached
def _sheet(side: int) -> Surface:
    picture, inks = blank((side, side)), THEMES["light"]
    sheet = Rect(side // 16, side // 14, side * 7 // 8, side * 9 // 10)
    picture.blit(plate(sheet.size, side // 30, _PAPER), sheet)
    pitch, line = sheet.w // 5, sheet.h * 2 // 9
    top = sheet.y + sheet.h // 11
    for row, (digits, clue) in enumerate((("1234", (0, 1, 2, 2)), ("5264", (0, 0, 1, 1)))):
        y = top + 2 * row * line
        picture.fill(_RULE, (sheet.x, y, sheet.w, max(1, side // 100)))
        for slot, (digit, kind) in enumerate(zip(digits, clue, strict=True)):
            x = sheet.x + pitch * (slot + 1)
            typeset.stamp(picture, digit, typeset.Face(line, False), _INK, (x, y + line * 3 // 5))
            shape = clue_shape(kind, line * 4 // 5, inks)
            picture.blit(shape, shape.get_rect(center=(x, y + line * 3 // 2)))
    clip = scaled("desk/clip.png", (side * 2 // 5, side // 7))
    picture.blit(clip, clip.get_rect(midtop=(side // 2, 0)))
    return picture


class _Desk(_Emblem):
    def fill(self, page: Page, box: Rect) -> None:
        page.draw(centred(_sheet(box.w), box.center))


_EMBLEMS: dict[str, type[_Emblem]] = {
    "classic": _Classic,
    "hard": _Hard,
    "daily": _Daily,
    "safes": _Safes,
    "rush": _Rush,
    "digits": _Desk,
}


@cached
def _alcove(
    size: Size, radius: int, light: Colour, lamp: Colour, at_x: float, at_y: float
) -> Surface:
    picture = gradient(size, mix(light, BLACK, 0.08), mix(light, BLACK, 0.62))
    beam = spot(round(min(size) * 1.35), lamp, 110)
    picture.blit(beam, beam.get_rect(center=(size[0] * at_x, size[1] * at_y)))
    return round_off(picture, radius)


class _Alcove(Box):
    def __init__(self, emblem: _Emblem, words: Node, *, upright: bool) -> None:
        if upright:
            content: Node = Column(emblem, Box(words, least=(0, 74)), gap=4)
        else:
            content = Line(emblem.grown(0.85), words.grown(), gap=6)
        super().__init__(content, pad=(7, 6))
        self._emblem, self._upright = emblem, upright

    def fill(self, page: Page, box: Rect) -> None:
        style, metal = page.style, self._emblem.metal
        if not style.theme.flat:
            colours = (
                (_WOOD, (255, 190, 110))
                if isinstance(self._emblem, _Desk)
                else (metal.light, metal.lamp)
            )
            beam = (0.5, 0.34) if self._upright else (style.across(0.22), 0.5)
            page.draw(at(_alcove(box.size, style.px(7), *colours, *beam), *box.topleft))
        with page.at_night():
            super().fill(page, box)


@dataclass(frozen=True)
class Card:
    mode: str
    title: str
    notes: Sequence[str]
    status: Status


def card_key(card: Card, command: Command, *, upright: bool) -> Node:
    """A mode with no picture of its own gets a plain steel door."""
    emblem = _EMBLEMS.get(card.mode, _Emblem)(metal_of(card.mode), card.status)
    words = Column(
        Fitting(*(Title(card.title, size) for size in (30, 26, 22, 19, 17))),
        *(Text(note, SMALL, align=0.5) for note in card.notes),
        gap=1,
        align=0.5,
    )
    spoken = formats.sequence([card.title, *card.notes])
    alcove = Cached((card, upright), lambda: _Alcove(emblem, words, upright=upright))
    return Key(card.mode, spoken, command, alcove, (4, 5))
