"""The menu's cards: each game's door, in an alcove lit in its own colour."""

from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.text import formats
from game.ui.core import Box, Cached, Column, Command, Fitting, Line, Node, Page
from game.ui.paint import BLACK, SMALL, cached
from game.ui.paint.shapes import Size, gradient, round_off, spot
from game.ui.paint.sprite import at
from game.ui.paint.theme import Colour, mix
from game.ui.widgets import Key, Text, Title

WOOD = ((104, 58, 28), (255, 190, 110))
"""The light of a game that is played at the desk."""


@dataclass(frozen=True)
class Card:
    """It is laid out again only when its words change. `light` is the alcove's and its lamp's."""

    title: str
    notes: tuple[str, ...]
    picture: Node = field(compare=False)
    light: tuple[Colour, Colour]


@cached
def _alcove(
    size: Size, radius: int, light: Colour, lamp: Colour, at_x: float, at_y: float
) -> Surface:
    picture = gradient(size, mix(light, BLACK, 0.08), mix(light, BLACK, 0.62))
    beam = spot(round(min(size) * 1.35), lamp, 110)
    picture.blit(beam, beam.get_rect(center=(size[0] * at_x, size[1] * at_y)))
    return round_off(picture, radius)


class Alcove(Box):
    """Its child stands in a lit niche. The lamp's beam falls high up, or else at the near side."""

    def __init__(self, child: Node, light: tuple[Colour, Colour], *, upright: bool = True) -> None:
        super().__init__(child, pad=(7, 6))
        self._light, self._upright = light, upright

    def fill(self, page: Page, box: Rect) -> None:
        style = page.style
        if not style.theme.flat:
            near = style.across(min(0.22, 0.65 * box.h / box.w))
            beam = (0.5, 0.32) if self._upright else (near, 0.5)
            page.draw(at(_alcove(box.size, style.px(7), *self._light, *beam), *box.topleft))
        with page.at_night():
            super().fill(page, box)


def _face(card: Card, *, upright: bool) -> Node:
    sizes = (24, 21, 19, 17, 15) if upright else (30, 26, 22, 19, 17)
    words = Column(
        Fitting(*(Title(card.title, size) for size in sizes)),
        *(Text(note, SMALL, align=0.5) for note in card.notes),
        gap=0,
        align=0.5,
    )
    if upright:
        content: Node = Column(card.picture, Box(words, least=(0, 56)), gap=0)
    else:
        content = Line(Box(card.picture, least=(76, 76)).grown(0.85), words.grown(), gap=6)
    return Alcove(content, card.light, upright=upright)


def _brief_face(card: Card) -> Node:
    title = Fitting(*(Title(card.title, size) for size in (22, 19, 17, 15)))
    content = Line(Box(card.picture, least=(68, 0)), title.grown(), gap=6)
    return Alcove(content, card.light, upright=False)


def card_key(name: str, card: Card, command: Command, *, upright: bool, brief: bool) -> Node:
    """A `brief` card's notes are only spoken."""
    spoken = formats.sequence([card.title, *card.notes])
    alcove = Cached(
        (card, upright, brief), lambda: _brief_face(card) if brief else _face(card, upright=upright)
    )
    return Key(name, spoken, command, alcove, (4, 5))
