"""What a step of reasoning lights on a tray, and how a marked symbol looks."""

from dataclasses import dataclass

from pygame import Surface, transform

from game.rules.variant import Variant
from game.ui.art import icon
from game.ui.art.pieces import LOOKS
from game.ui.paint import NEVER, WHITE, Ink, Style, cached, centred
from game.ui.paint.shapes import blank, blit_centred, css, plate, ring, spot, stretched, svg
from game.ui.paint.sprite import Sprite
from game.ui.paint.theme import Colour

PEGS_LIGHT = 0.3
"""The seconds after a step's pins have lit."""
LIGHTING = 0.25
CASE_PLAYS = 0.6
WIRES_RUN = 0.5

Place = tuple[int | None, str]
"""Where a mark goes in the notes: a slot, or None for the whole code, and a symbol."""


@dataclass(frozen=True)
class Marks:
    """All count from 0: `pegs` are (row, slot), and `pins` are (row, place from the left).

    The pins light at `start`. Any `cases` play out, each given as the rows that it would break.
    Wires then run to the places that are ruled `out`, or are `sure` or counted.
    `crossed` symbols are struck through, and the `suspect` row is stamped.
    """

    rows: frozenset[int] = frozenset()
    pegs: frozenset[tuple[int, int]] = frozenset()
    pins: frozenset[tuple[int, int]] = frozenset()
    spent: frozenset[tuple[int, int]] = frozenset()
    """The pegs that can no longer earn the pins that are lit."""
    plaque: bool = False
    out: tuple[Place, ...] = ()
    sure: tuple[Place, ...] = ()
    cases: tuple[tuple[int, ...], ...] = ()
    ink: Ink = "good"
    start: float = NEVER
    crossed: str = ""
    suspect: int | None = None
    doubted: frozenset[int] = frozenset()
    """Once the liar is known to be among these rows, the others are ticked."""
    read: frozenset[Place] = frozenset()
    """The notes that the step rests on."""

    def verdict(self, case: int) -> float:
        """When a case has played out."""
        return self.start + PEGS_LIGHT + 0.35 + (case + 1) * CASE_PLAYS

    @property
    def wires(self) -> float:
        """When they start to run."""
        return self.verdict(len(self.cases) - 1) + (LIGHTING if self.cases else 0)

    @property
    def lands(self) -> float:
        return self.wires + (WIRES_RUN if self.out or self.sure else 0)


NO_MARKS = Marks()


def highlight(style: Style, centre: tuple[int, int], size: int, ink: Ink, t: float) -> list[Sprite]:
    """What comes up under a peg or a pin that a step speaks of."""
    theme = style.theme
    hoop = ring((size, size), size, theme.ink(ink), style.hairline(2.2))
    light = centred(spot(2 * size, theme.night.ink(ink), 200), centre).faded(t)
    closing = centred(stretched(hoop, 1.6 - 0.6 * t, 1.6 - 0.6 * t), centre).faded(t)
    return [closing] if theme.flat else [light, closing]


def supposed_ring(style: Style, centre: tuple[int, int], size: int) -> Sprite:
    """Broken, so that it differs from a fact's ring by more than its colour."""
    return centred(_dashed(size, style.theme.accent), centre)


@cached
def _dashed(size: int, colour: Colour) -> Surface:
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="1.6" stroke-dasharray="3.2 3.7"'
    return svg(f'<circle cx="12" cy="12" r="11" {paint}/>', (size, size), (24, 24))


@cached
def outlined(name: str, size: int, colour: Colour, edge: Colour, weight: float) -> Surface:
    picture = icon(name, size, edge, weight * 1.8).copy()
    picture.blit(icon(name, size, colour, weight), (0, 0))
    return picture


def struck(
    style: Style, variant: Variant, peg: Sprite, ink: Ink | None = None, *, bold: bool = True
) -> list[Sprite]:
    """A symbol that is ruled out: by a quiet stroke, or with an `ink` by a cross if it is `bold`.

    High contrast shrinks it in place of fading it.
    """
    theme, (x, y, size, _) = style.theme, peg.box
    centre = (x + size // 2, y + size // 2)
    if LOOKS[variant.symbols].shows_key and theme.flat:
        # A figure is lost if it is shrunk or cut in two: it turns white on black instead.
        mark = badged(style, "cross", centre, size, ink) if ink and bold else None
        crossed = centred(_negative(peg.image, theme.ink(ink or "bad")), centre)
        return [crossed, mark] if mark else [crossed]
    if LOOKS[variant.symbols].shows_key:
        # Under a stroke 8, 9 and 0 look alike, so it passes behind, and a cross goes in the corner.
        stroke = icon("strike-behind", size, theme.ink(ink or "bad"), 2.2)
        mark = (
            badged(style, "cross", centre, size, ink) if ink and bold else centred(stroke, centre)
        )
        return [peg.faded(0.55), mark]
    peg = (
        centred(_shrunk(peg.image), centre)
        if theme.flat
        else peg.faded(0.6 if ink and bold else 0.35)
    )
    if ink and bold:
        return [peg, centred(outlined("cross", size, theme.ink(ink), theme.row, 2.6), centre)]
    colour = theme.ink(ink) if ink else theme.text if theme.flat else theme.edge
    stroke = outlined("strike", size, colour, theme.row, 1.1 if theme.flat else 1.6)
    return [peg, centred(stroke, centre)]


@cached
def _negative(tile: Surface, colour: Colour) -> Surface:
    """The figure of a white tile, in white, in front of a stroke."""
    size = tile.width
    figure = Surface((size, size))
    figure.fill(WHITE)
    figure.blit(tile, (0, 0))
    inside = figure.get_rect().inflate(-size // 2, -size // 3)
    picture = Surface((size, size))
    stroke = f'<path d="M1 23L23 1" stroke="{css(colour)}" stroke-width="2.2"/>'
    picture.blit(svg(stroke, (size, size), (24, 24)), (0, 0))
    picture.blit(transform.invert(figure), inside, inside)
    return picture


@cached
def _shrunk(image: Surface) -> Surface:
    return stretched(image, 0.76, 0.76)


@cached
def badge(name: str, side: int, colour: Colour, ground: Colour) -> Surface:
    """A tick or a cross on a disc, for the corner of a peg."""
    picture = blank((side, side))
    picture.blit(plate((side, side), side, colour, ground, max(1, side // 12)), (0, 0))
    blit_centred(picture, icon(name, side * 2 // 3, ground, 4))
    return picture


def badged(style: Style, name: str, centre: tuple[int, int], size: int, ink: Ink) -> Sprite:
    image = badge(name, max(style.px(11), size * 9 // 20), style.theme.ink(ink), style.theme.row)
    return centred(image, (centre[0] + size * 0.36, centre[1] + size * 0.32))
