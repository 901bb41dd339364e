"""What stands on a board: pegs, digit tiles, sockets, covers, pins and clue shapes."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from pygame import Rect, Surface

from game.rules.symbol_set import SymbolSet
from game.rules.variant import Variant
from game.ui import typeset
from game.ui.paint import BLACK, WHITE, Style, cached, centred
from game.ui.paint.baked import scaled
from game.ui.paint.pegs import SYMBOL_COLOURS, peg
from game.ui.paint.shapes import blank, blit_centred, css, keycap, plate, ring, spot, svg
from game.ui.paint.sprite import Sprite
from game.ui.paint.theme import Colour, Theme

_TILE_FACE = ((255, 253, 244), (232, 224, 202))
_TILE_INK = (26, 28, 56)
_DAY_DIAMOND = (178, 72, 0)  # The day's accent is for text, and is brown in a mass.
_CLUE_SHAPES = (
    '<rect x="3" y="3" width="18" height="18" rx="2.5" fill="{0}"/>',
    '<path d="M12 1.5L22.5 12L12 22.5L1.5 12Z" fill="{0}"/>',
    '<circle cx="12" cy="12" r="8.2" fill="none" stroke="{0}" stroke-width="3"/>',
)


def _tile(text: str, size: int, face: tuple[Colour, Colour], edge: Colour, ink: Colour) -> Surface:
    side, lip = round(size * 0.92), max(1, size // 16)
    picture = blank((size, size))
    corner = (size - side) // 2
    picture.blit(
        keycap((side, side), size // 5, face, edge, max(1, size // 40), lip), (corner,) * 2
    )
    centre = (size // 2, (size - lip) // 2)
    typeset.stamp(picture, text, typeset.Face(round(size * 0.68), heading=True), ink, centre)
    return picture


@cached
def tile(text: str, size: int, *, flat: bool) -> Surface:
    return _tile(text, size, (WHITE, WHITE) if flat else _TILE_FACE, (112, 104, 88), _TILE_INK)


@cached
def cover(size: int, theme: Theme) -> Surface:
    """What hides one slot of a code."""
    night = theme.night
    face = (night.row, night.row) if theme.flat else (night.key, night.well)
    return _tile("?", size, face, night.accent, night.accent)


@cached
def _numbered(image: Surface, symbol: str) -> Surface:
    picture, size = image.copy(), image.width
    side = min(round(size * 0.66), max(16, round(size * 0.44)))
    corner = size - side
    picture.blit(plate((side, side), side, BLACK, WHITE, max(1, size // 32)), (corner, corner))
    centre = corner + side // 2
    typeset.stamp(picture, symbol, typeset.Face(round(side * 0.86), True), WHITE, (centre, centre))
    return picture


def _peg(style: Style, symbol: str, size: int) -> Surface:
    image = peg(symbol, size, style.theme.light, flat=style.theme.flat)
    return _numbered(image, symbol) if style.numbers else image


class Look(NamedTuple):
    """How a set of symbols is drawn. A symbol with no colour has the theme's accent."""

    draw: Callable[[Style, str, int], Surface]
    colours: Mapping[str, Colour]
    shows_key: bool


LOOKS = {
    SymbolSet.PEGS: Look(_peg, SYMBOL_COLOURS, shows_key=False),
    SymbolSet.DIGITS: Look(
        lambda style, symbol, size: tile(symbol, size, flat=style.theme.flat), {}, shows_key=True
    ),
}


def piece(style: Style, variant: Variant, symbol: str, size: int) -> Surface:
    """One symbol or digit of a code."""
    return LOOKS[variant.symbols].draw(style, symbol, size)


def socket(size: int, theme: Theme) -> Surface:
    """An empty hole, for a peg or a pin."""
    return scaled(f"{theme.name}/socket.webp", (size, size))


def pin(size: int, theme: Theme, solid: bool) -> Surface:
    return scaled(f"{theme.name}/pin-{'solid' if solid else 'hollow'}.png", (size, size))


@cached
def _cap(size: int, theme: Theme, light: Colour, lit: bool) -> Surface:
    picture = scaled(f"{theme.name}/button.webp", (size, size)).copy()
    if not theme.flat:
        glow = spot(size, light, 255 if lit else 170)
        picture.blits([(glow, (0, 0))] * (3 if lit else 1), doreturn=False)
        side = round(size * 0.8)
        hoop = ring((side, side), side, light, max(1, size // (16 if lit else 36)))
        blit_centred(picture, hoop)
    return picture


def arcade_button(
    style: Style, variant: Variant, symbol: str, box: Rect, *, lit: bool = False, down: bool = False
) -> list[Sprite]:
    """The round button that places a symbol, then the symbol on it."""
    size = min(box.size)
    colour = LOOKS[variant.symbols].colours.get(symbol, style.theme.night.accent)
    mark = piece(style, variant, symbol, round(size * (0.56 if down else 0.65)))
    return [
        centred(_cap(size, style.theme, colour, lit or down), box.center),
        centred(mark, (box.centerx, box.centery + (size * 0.03 if down else 0))),
    ]


@cached
def clue_shape(kind: int, size: int, theme: Theme) -> Surface:
    """A square, a diamond or a circle, for `kind` 0, 1 or 2."""
    colour = (theme.good, _DAY_DIAMOND if theme.light else theme.accent, theme.dim)[kind]
    return svg(_CLUE_SHAPES[kind].format(css(colour)), (size, size), (24, 24))
