"""Measures and draws one line: its spans side by side on one baseline."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.text.translation.characters import in_font
from game.ui.paint import cached
from game.ui.paint.pegs import peg
from game.ui.paint.theme import Colour
from game.ui.typeset.fonts import Face, font, shaped_script
from game.ui.typeset.spans import PEG, Span, spans

# As fractions of the face's size.
_PEG_SIDE, _PEG_ROOM = 1.15, 1.32
_ABOVE, _BELOW = 1.25, 0.6
"""The room on each side of the baseline in a line of several fonts."""
_OPEN_PITCH = 1.36


def _plain(text: str, face: Face) -> bool:
    """Whether the face's own font sets all of it, as it does nearly all Latin text."""
    if text.isascii():
        return text.isprintable()
    return text.isprintable() and in_font(face.own_file).issuperset(text)


_runs = lru_cache(maxsize=512)(spans)


def _font(span: Span, face: Face) -> pygame.Font:
    return font(span.file, face.px, span.right_to_left)


def _width(span: Span, face: Face) -> int:
    return round(face.px * _PEG_ROOM) if span.file == PEG else _font(span, face).size(span.text)[0]


def _baseline(text: str, file: str, px: int) -> int:
    """How far down SDL_ttf puts it: lower, if an accent rises above the font's ascent."""
    opened = font(file, px)
    if text.isascii() or shaped_script(file):
        return opened.get_ascent()
    return max([opened.get_ascent(), *(glyph[3] for glyph in opened.metrics(text) if glyph)])


@lru_cache(maxsize=128)
def _half_capital(face: Face) -> int:
    own = font(face.own_file, face.px)
    return own.get_ascent() - own.render("H", True, (0, 0, 0)).get_bounding_rect(128).centery


@lru_cache(maxsize=2048)
def middle(text: str, face: Face) -> int:
    """How far below the top of the drawn line the middle of its capitals lies."""
    if _plain(text, face):
        return _baseline(text, face.own_file, face.px) - _half_capital(face)
    return round(face.px * _ABOVE) - _half_capital(face)


@lru_cache(maxsize=4096)
def measure(text: str, face: Face) -> int:
    if _plain(text, face):
        return font(face.own_file, face.px).size(text)[0]
    return sum(_width(span, face) for span in _runs(text, face))


def pitch(text: str, face: Face) -> int:
    """From one line of a paragraph to the next. Most other scripts need more than Latin."""
    tall = not text.isascii() and any(
        character.isalpha() for character in text if character > "\u052f"
    )
    return round(face.px * _OPEN_PITCH) if tall else face.line_height


def render(text: str, face: Face, colour: Colour) -> Surface:
    """Uncached, for figures that change every frame."""
    if _plain(text, face):
        return font(face.own_file, face.px).render(text or " ", True, colour)
    baseline = round(face.px * _ABOVE)
    size = (max(1, measure(text, face)), baseline + round(face.px * _BELOW))
    picture = Surface(size, pygame.SRCALPHA)
    picture.fill((*colour, 0))
    x = 0
    for span in _runs(text, face):
        width = _width(span, face)
        if span.file == PEG:
            image = peg(span.text, round(face.px * _PEG_SIDE), sum(colour) < 3 * 128)
            picture.blit(image, image.get_rect(center=(x + width // 2, middle(text, face))))
        elif width:  # SDL_ttf refuses to draw a lone mark that takes no room.
            top = baseline - _baseline(span.text, span.file, face.px)
            picture.blit(_font(span, face).render(span.text, True, colour), (x, top))
        x += width
    return picture


line = cached(render)


def stamp(surface: Surface, text: str, face: Face, colour: Colour, at: tuple[int, int]) -> None:
    """Draw text centred on a point of a picture."""
    image = line(text, face, colour)
    surface.blit(image, (at[0] - image.width // 2, at[1] - middle(text, face)))
