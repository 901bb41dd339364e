"""Anti-aliased plates, rings and glows, and the SVG helper behind the other pictures."""

import io

import pygame
from pygame import Surface

from game.ui.paint.cache import cached
from game.ui.paint.theme import BLACK, WHITE, Colour, mix

Size = tuple[int, int]

_DRAWN_SPOT = 192


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def svg(body: str, size: Size, view: tuple[float, float]) -> Surface:
    """Draw SVG elements whose coordinates span `view`. SDL ignores filters, clips and text."""
    size = (max(1, size[0]), max(1, size[1]))
    source = (
        f'<svg width="{size[0]}" height="{size[1]}"><g stroke-linejoin="round" '
        f'stroke-linecap="round" transform="scale({size[0] / view[0]} {size[1] / view[1]})">'
        f"{body}</g></svg>"
    )
    picture = pygame.image.load(io.BytesIO(source.encode()), "picture.svg")
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


def blit_centred(picture: Surface, image: Surface) -> None:
    picture.blit(image, image.get_rect(center=picture.get_rect().center))


def blank(size: Size) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


@cached
def _corners(radius: int) -> Surface:
    mask = svg('<circle cx="1" cy="1" r="1" fill="#fff"/>', (2 * radius, 2 * radius), (2, 2))
    mask.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return mask


def gradient(size: Size, top: Colour, bottom: Colour) -> Surface:
    surface = blank(size)
    if top == bottom:
        surface.fill(top)
        return surface
    bands = min(surface.height, max(abs(a - b) for a, b in zip(top, bottom, strict=True)) + 1)
    for band in range(bands):
        start, end = (edge * surface.height // bands for edge in (band, band + 1))
        surface.fill(mix(top, bottom, band / bands), (0, start, surface.width, end - start))
    return surface


def round_off(surface: Surface, radius: int) -> Surface:
    """Cut its corners, in place."""
    width, height = surface.size
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        for x, source_x in ((0, 0), (width - radius, radius)):
            for y, source_y in ((0, 0), (height - radius, radius)):
                area = (source_x, source_y, radius, radius)
                surface.blit(_corners(radius), (x, y), area, pygame.BLEND_RGBA_MIN)
    return surface


def _inset(size: Size, by: int) -> Size:
    return size[0] - 2 * by, size[1] - 2 * by


def _bar(size: Size, radius: int, fill: Colour) -> Surface:
    return round_off(gradient(size, fill, fill), radius)


@cached
def tube(size: Size, colour: Colour, *, flat: bool) -> Surface:
    """A bar of light, with round ends."""
    shades = (colour, colour) if flat else (mix(colour, WHITE, 0.45), mix(colour, BLACK, 0.18))
    return round_off(gradient(size, *shades), min(size))


@cached
def plate(
    size: Size, radius: int, fill: Colour, edge: Colour | None = None, width: int = 1
) -> Surface:
    if edge is None:
        return _bar(size, radius, fill)
    surface = _bar(size, radius, edge)
    surface.blit(_bar(_inset(size, width), radius - width, fill), (width, width))
    return surface


@cached
def keycap(
    size: Size, radius: int, face: tuple[Colour, Colour], edge: Colour, width: int, lip: int
) -> Surface:
    """A button seen from the front: a shaded face standing on a darker lip."""
    surface = _bar(size, radius, edge)
    inner = _inset(size, width)
    surface.blit(_bar(inner, radius - width, mix(face[1], BLACK, 0.28)), (width, width))
    top = round_off(gradient((inner[0], inner[1] - lip), *face), radius - width)
    surface.blit(top, (width, width))
    return surface


@cached
def ring(size: Size, radius: int, colour: Colour, width: int) -> Surface:
    surface = _bar(size, radius, colour)
    hole = _bar(_inset(size, width), radius - width, BLACK)
    surface.blit(hole, (width, width), special_flags=pygame.BLEND_RGBA_SUB)
    return surface


@cached
def _white_spot(side: int) -> Surface:
    stops = "".join(
        f'<stop offset="{n / 6}" stop-color="#fff" stop-opacity="{(1 - n / 6) ** 2}"/>'
        for n in range(7)
    )
    middle = 'cx="50" cy="50" r="50"'
    light = f'<radialGradient id="g" gradientUnits="userSpaceOnUse" {middle}>{stops}'
    picture = svg(
        f'{light}</radialGradient><circle {middle} fill="url(#g)"/>', (side, side), (100, 100)
    )
    picture.fill((*WHITE, 0), special_flags=pygame.BLEND_RGBA_MAX)
    return picture


@cached
def spot(side: int, colour: Colour, strength: int = 255) -> Surface:
    """A round light that fades to nothing at its edge. SVG is slow, so a large one is enlarged."""
    picture = _white_spot(min(side, _DRAWN_SPOT)).copy()
    picture.fill((*colour, strength), special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(picture, (side, side)) if side > _DRAWN_SPOT else picture


def stretched(image: Surface, across: float, down: float) -> Surface:
    size = (max(1, round(image.width * across)), max(1, round(image.height * down)))
    return image if size == image.size else pygame.transform.smoothscale(image, size)


@cached
def stroke(reach: Size, colour: Colour, width: int) -> Surface:
    """A line between two corners of its box: the top left one if `reach[0]` is positive."""
    across, down = reach
    size = (abs(across) + 2 * width, down + 2 * width)
    path = f"M{width + max(0, -across)} {width}l{across} {down}"
    return svg(f'<path d="{path}" stroke="{css(colour)}" stroke-width="{width}"/>', size, size)
