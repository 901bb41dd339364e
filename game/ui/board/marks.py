"""What a step of reasoning lights on a tray, and how a marked symbol looks."""

from dataclasses import dataclass

from pygame import Surface

from game.ui.art import icon
from game.ui.paint import NEVER, Ink, Style, cached, centred
from game.ui.paint.shapes import blank, plate, ring, spot, stretched
from game.ui.paint.sprite import Sprite
from game.ui.paint.theme import Colour

PEGS_LIGHT, WIRES_RUN, MARKS_LAND = 0.3, 0.65, 1.15
"""The seconds after a step's pins have lit."""
LIGHTING = 0.25

Place = tuple[int | None, str]
"""Where a mark goes in the notes: a slot, or None for the whole code, and a symbol."""


@dataclass(frozen=True)
class Marks:
    """All count from 0: `pegs` are (row, slot), and `pins` are (row, place from the left).

    The pins light at `start`. Wires then run to the places that are ruled `out` or `sure`.
    `crossed` symbols are struck through, and the `suspect` row is stamped.
    """

    rows: frozenset[int] = frozenset()
    pegs: frozenset[tuple[int, int]] = frozenset()
    pins: frozenset[tuple[int, int]] = frozenset()
    plaque: bool = False
    out: tuple[Place, ...] = ()
    sure: tuple[Place, ...] = ()
    ink: Ink = "good"
    start: float = NEVER
    crossed: str = ""
    suspect: int | None = None


NO_MARKS = Marks()


def highlight(style: Style, centre: tuple[int, int], size: int, ink: Ink, t: float) -> list[Sprite]:
    """What comes up under a peg or a pin that a step speaks of."""
    theme = style.theme
    hoop = ring((size, size), size, theme.ink(ink), style.hairline(2.2))
    light = centred(spot(2 * size, theme.night.ink(ink), 200), centre).faded(t)
    closing = centred(stretched(hoop, 1.6 - 0.6 * t, 1.6 - 0.6 * t), centre).faded(t)
    return [closing] if theme.flat else [light, closing]


@cached
def _outlined(name: str, size: int, colour: Colour, edge: Colour, weight: float) -> Surface:
    picture = icon(name, size, edge, weight + 2).copy()
    picture.blit(icon(name, size, colour, weight), (0, 0))
    return picture


def struck(style: Style, peg: Sprite, ink: Ink | None = None) -> list[Sprite]:
    """A symbol that is ruled out. With an `ink` the mark is a bold cross, and else a quiet stroke.

    High contrast shrinks it in place of fading it.
    """
    theme, (x, y, size, _) = style.theme, peg.box
    centre = (x + size // 2, y + size // 2)
    peg = centred(_shrunk(peg.image), centre) if theme.flat else peg.faded(0.6 if ink else 0.3)
    if ink:
        return [peg, centred(_outlined("cross", size, theme.ink(ink), theme.row, 2.6), centre)]
    stroke = _outlined("strike", size, theme.text if theme.flat else theme.edge, theme.row, 1.6)
    return [peg, centred(stroke, centre)]


@cached
def _shrunk(image: Surface) -> Surface:
    return stretched(image, 0.68, 0.68)


@cached
def badge(name: str, side: int, colour: Colour, ground: Colour) -> Surface:
    """A tick or a cross on a disc, for the corner of a peg."""
    picture = blank((side, side))
    picture.blit(plate((side, side), side, colour, ground, max(1, side // 12)), (0, 0))
    mark = icon(name, side * 2 // 3, ground, 4)
    picture.blit(mark, mark.get_rect(center=picture.get_rect().center))
    return picture


def badged(style: Style, name: str, centre: tuple[int, int], size: int, ink: Ink) -> Sprite:
    image = badge(name, max(style.px(11), size * 9 // 20), style.theme.ink(ink), style.theme.row)
    return centred(image, (centre[0] + size * 0.36, centre[1] + size * 0.32))
