"""What stands on a board: pegs, digit tiles, sockets, covers, pins and clue shapes."""

from pygame import Surface

from game.rules.variant import Variant
from game.ui import typeset
from game.ui.art.cache import cached
from game.ui.art.pegs import peg
from game.ui.art.shapes import blank, css, keycap, plate, svg
from game.ui.style import Style
from game.ui.theme import BLACK, WHITE, Colour, Theme, mix

_TILE_FACE = ((255, 253, 244), (232, 224, 202))
_TILE_INK = (26, 28, 56)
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
def tile(text: str, size: int) -> Surface:
    return _tile(text, size, _TILE_FACE, (112, 104, 88), _TILE_INK)


@cached
def cover(size: int, theme: Theme) -> Surface:
    """What hides one slot of a code."""
    face = (mix(theme.key, WHITE, 0.08), theme.key)
    return _tile("?", size, face, theme.edge, theme.accent)


@cached
def _numbered_peg(symbol: str, size: int, light: bool) -> Surface:
    picture = peg(symbol, size, light).copy()
    side = min(round(size * 0.66), max(16, round(size * 0.44)))
    corner = size - side
    picture.blit(plate((side, side), side, BLACK, WHITE, max(1, size // 32)), (corner, corner))
    centre = corner + side // 2
    typeset.stamp(picture, symbol, typeset.Face(round(side * 0.86), True), WHITE, (centre, centre))
    return picture


def piece(style: Style, variant: Variant, symbol: str, size: int) -> Surface:
    """One symbol or digit of a code."""
    if variant.digits:
        return tile(symbol, size)
    return (_numbered_peg if style.numbers else peg)(symbol, size, style.theme.light)


def socket(style: Style, variant: Variant, size: int, edge: Colour | None = None) -> Surface:
    """An empty slot."""
    radius = size // 5 if variant.digits else size
    return plate((size, size), radius, style.theme.well, edge, style.hairline(1.6))


@cached
def pin(size: int, colour: Colour, solid: bool) -> Surface:
    fill = css(colour) if solid else "none"
    paint = f'fill="{fill}" stroke="{css(colour)}" stroke-width="3.8"'
    return svg(f'<circle cx="12" cy="12" r="9.6" {paint}/>', (size, size), (24, 24))


@cached
def clue_shape(kind: int, size: int, theme: Theme) -> Surface:
    """A square, a diamond or a circle, for `kind` 0, 1 or 2."""
    colour = (theme.good, theme.accent, theme.dim)[kind]
    return svg(_CLUE_SHAPES[kind].format(css(colour)), (size, size), (24, 24))
