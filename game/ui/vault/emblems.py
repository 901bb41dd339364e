"""The pictures on the menu's cards."""

from abc import abstractmethod
from dataclasses import dataclass
from datetime import date

from pygame import Rect, Surface

from game.text import formats
from game.text.mood import Mood
from game.ui import typeset
from game.ui.art import icon
from game.ui.art.pieces import clue_shape
from game.ui.core import Node, Page, Scenery
from game.ui.paint import BLACK, NEVER, WHITE, Metal, cached, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import blank, blit_centred, plate
from game.ui.paint.theme import THEMES, Colour, Theme
from game.ui.vault.door import Door
from game.ui.vault.lamps import Lamps
from game.ui.vault.robot import Robot

_PAPER, _INK, _RULE, _RED = (246, 240, 222), (24, 36, 92), (176, 196, 220), (190, 36, 36)


class _Square(Scenery):
    def place(self, page: Page, rect: Rect) -> None:
        box = Rect(0, 0, min(rect.size), min(rect.size))
        box.center = rect.center
        self.fill(page, box)

    @abstractmethod
    def fill(self, page: Page, box: Rect) -> None: ...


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


@dataclass(eq=False)
class DatedDoor(_Square):
    """A calendar's leaf hangs on it, and moves aside once it is `cracked`."""

    metal: Metal
    day: date
    cracked: bool

    def fill(self, page: Page, box: Rect) -> None:
        cracked, day = self.cracked, self.day
        Door(self.metal, opens=NEVER if cracked else None).place(page, box)
        month = typeset.capitals(formats.short_month(day))
        leaf = _leaf(month, formats.number(day.day), round(box.w * (0.36 if cracked else 0.44)))
        corner = (box.x + leaf.width * 0.55, box.bottom - leaf.height * 0.55)
        page.draw(centred(leaf, corner if cracked else box.center))


@dataclass(eq=False)
class FourDoors(_Square):
    metal: Metal

    def fill(self, page: Page, box: Rect) -> None:
        side = box.w // 2
        for index in range(4):
            cell = Rect(box.x + index % 2 * side, box.y + index // 2 * side, side, side)
            Door(self.metal, opens=None if index else NEVER).place(page, cell)


@dataclass(eq=False)
class GreetedDoor(_Square):
    """The robot stands in front of it."""

    door: Node

    def fill(self, page: Page, box: Rect) -> None:
        side = box.w * 7 // 10
        self.door.place(page, box)
        Robot(Mood.PLEASED, 0).place(page, Rect(box.x - side // 4, box.bottom - side, side, side))


@cached
def _dial(side: int, theme: Theme, colour: Colour) -> Surface:
    picture = plate((side, side), side, BLACK, theme.accent, max(1, side // 20)).copy()
    blit_centred(picture, icon("clock", side * 4 // 5, theme.text if theme.flat else colour, 2.4))
    return picture


@dataclass(eq=False)
class TimedDoor(_Square):
    metal: Metal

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


class TallySheet(_Square):
    def fill(self, page: Page, box: Rect) -> None:
        page.draw(centred(_sheet(box.w), box.center))
