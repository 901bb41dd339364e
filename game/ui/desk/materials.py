"""Wood and paper, at any size."""

import pygame
from pygame import Rect, Surface

from game.ui.core import Page
from game.ui.desk.colours import colours
from game.ui.paint import BLACK, WHITE, Style, cached, centred
from game.ui.paint.baked import resized, scaled
from game.ui.paint.shapes import Size, blank, plate, round_off
from game.ui.paint.theme import Colour, Theme, mix

_WOOD_ASPECT = 2.4
_FIBRES = (256, 256)
_LAMP = ((255, 232, 196), (44, 30, 30))
_DAYLIGHT = (WHITE, (206, 196, 188))
_BLEACH = (58, 66, 58)
_LIGHT_MAP = (32, 18)


def _tile(surface: Surface, tile: Surface) -> None:
    for x in range(0, surface.width, tile.width):
        for y in range(0, surface.height, tile.height):
            surface.blit(tile, (x, y))


def _pool_of_light(size: Size, bright: Colour, dark: Colour) -> Surface:
    small = Surface(_LIGHT_MAP, 0, 32)
    for x in range(small.width):
        for y in range(small.height):
            away = (x / small.width - 0.56) ** 2 + 0.8 * (y / small.height - 0.3) ** 2
            small.set_at((x, y), mix(dark, bright, round(1 / (1 + 3.2 * away) ** 2, 2)))
    return pygame.transform.smoothscale(small, size)


def wood(style: Style) -> Surface:
    """The backdrop: under a lamp by night, and paler by day."""
    return _wood(style.size, style.theme)


@cached
def _wood(size: Size, theme: Theme) -> Surface:
    surface = Surface(size, 0, 32)
    if theme.flat:
        return surface
    width = max(size)
    _tile(surface, resized("desk/wood.png", (width, round(width / _WOOD_ASPECT))))
    if theme.light:
        surface.fill(_BLEACH, special_flags=pygame.BLEND_RGB_ADD)
    light = _pool_of_light(size, *(_DAYLIGHT if theme.light else _LAMP))
    surface.blit(light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return surface


def _shadow(size: Size, lift: int) -> Surface:
    """It falls down and to the right. Blurs are slow, so it is blurred small."""
    full = (size[0] + 4 * lift, size[1] + 4 * lift)
    small = blank((2 * full[0] // lift, 2 * full[1] // lift))
    small.fill((*BLACK, 150), small.get_rect().inflate(-8, -8).move(1, 2))
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), full)


@cached
def _card(size: Size, colour: Colour, radius: int, lift: int) -> Surface:
    """A card in the middle of its shadow."""
    surface = _shadow(size, lift)
    face, edge = Surface(size, pygame.SRCALPHA), max(1, lift // 4)
    face.fill(colour)
    _tile(face, scaled("desk/fibres.png", _FIBRES))
    face.fill(mix(colour, WHITE, 0.35), (0, 0, size[0], edge))
    face.fill(mix(colour, BLACK, 0.16), (0, size[1] - edge, size[0], edge))
    surface.blit(round_off(face, radius), (2 * lift, 2 * lift))
    return surface


def lay(
    page: Page, box: Rect, colour: Colour, edge: Colour | None = None, radius: float = 3
) -> None:
    """Put a piece of paper or card on the desk. On a flat desk it is outlined in `edge`."""
    style = page.style
    if style.theme.flat:
        outline = edge or colours(style.theme).text
        image = plate(box.size, style.px(radius), colour, outline, style.hairline(2))
    else:
        image = _card(box.size, colour, style.px(radius), style.hairline(4))
    page.draw(centred(image, box.center))
