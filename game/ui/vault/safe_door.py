"""One small door on the wall of safes."""

from dataclasses import dataclass

from pygame import Rect

from game.rules.attempt import MOST_STARS
from game.text import formats
from game.ui.art import icon
from game.ui.art.skins import Skin, skin
from game.ui.core import Command, Control, Node, Page
from game.ui.paint import NEVER, SMALL, Ink, Metal, Style, centred
from game.ui.paint.shapes import plate
from game.ui.paint.style import TARGET
from game.ui.typeset import Face, measure
from game.ui.vault.door import Door
from game.ui.vault.lamps import Lamps
from game.ui.vault.prizes import star_picture
from game.ui.vault.treasures import treasure_picture
from game.ui.widgets.text import lettered

_LEAST = 52
_FOOT = 0.24


def door_id(number: int) -> str:
    return f"door-{number}"


@dataclass(eq=False)
class SafeDoor(Node):
    """It stands open once it has stars. The `suggested` one has a lit rim.

    One that holds a `treasure` is golden, and shows its shape while it is shut.
    """

    number: int
    spoken: str
    command: Command
    stars: int = 0
    locked: bool = False
    under_way: bool = False
    suggested: bool = False
    treasure: str = ""

    def least(self, style: Style) -> int:
        return max(style.px(_LEAST), measure("000", self._face(style, 0)) + style.px(16))

    def height(self, style: Style, width: int) -> int:
        return style.px(TARGET) + style.text_px(SMALL + 4)

    @staticmethod
    def _face(style: Style, side: int) -> Face:
        return Face(max(style.text_px(SMALL), side // 5), heading=True)

    def place(self, page: Page, rect: Rect) -> None:
        style, theme, name = page.style, page.style.theme, door_id(self.number)
        page.add(Control(name, self.spoken, self.command, rect))
        kind = Skin.WELL if self.stars or self.locked else Skin.PLATE
        edge: Ink | None = "accent" if self.suggested else None
        page.draw(skin(style, kind, rect, edge, hover=name == page.interaction.hover))
        inner = rect.inflate(-style.px(8), -style.px(8))
        foot = max(style.text_px(SMALL + 2), round(min(inner.size) * _FOOT))
        side = min(inner.w, inner.h - foot)
        door = Rect(inner.centerx - side // 2, inner.centery - (side + foot) // 2, side, side)
        self._door(page, door)
        below = Rect(inner.x, door.bottom, inner.w, foot)
        if self.stars:
            size = min(foot, inner.w // MOST_STARS)
            for index in range(MOST_STARS):
                star = star_picture(size, theme, won=index < self.stars)
                sprite = centred(star, (below.centerx + (index - 1) * size, below.centery))
                page.draw(sprite.faded(0.3) if theme.light and index >= self.stars else sprite)
        else:
            ink: Ink = "dim" if self.locked else "accent" if self.suggested else "text"
            number = formats.number(self.number)
            page.draw(lettered(page, number, self._face(style, side), ink, below))

    def _door(self, page: Page, box: Rect) -> None:
        theme = page.style.theme
        lamps = Lamps(2, 0 if self.locked else 1 if self.under_way else 2)
        metal = Metal.STEEL if self.locked else Metal.BRASS if self.treasure else Metal.JADE
        opens = NEVER if self.stars else None
        Door(metal, lamps=lamps, opens=opens, treasure=self.treasure).place(page, box)
        if self.treasure and not (self.stars or self.under_way):
            side = round(box.w * 0.6)
            shape = treasure_picture(self.treasure, side * 4 // 5, theme.night, won=False)
            page.draw(
                centred(plate((side, side), side, theme.night.well, theme.rim), box.center),
                centred(shape, box.center),
            )
        if self.locked or (self.under_way and not self.stars):
            side = round(box.w * 0.46)
            badge = icon("lock" if self.locked else "pencil", side * 2 // 3, theme.text)
            page.draw(
                centred(plate((side, side), side, theme.well, theme.rim), box.center),
                centred(badge, box.center),
            )
