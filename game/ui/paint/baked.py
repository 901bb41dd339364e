"""The pictures that scripts/make_art.py bakes, brought to the size that a screen needs."""

from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase
from functools import cache

import pygame
from pygame import Rect, Surface

from game.assets import ASSETS
from game.ui.paint.cache import cached
from game.ui.paint.shapes import Size, blank
from game.ui.paint.theme import Colour, Theme

_SMALL_COPIES = {
    "lit/frame.webp": 512,
    "lit/leaf.webp": 336,
    "lit/treasure.webp": 320,
    "rooms/*-*.webp": 240,
}

_SELDOM = ("desk/", "rooms/", "tools/")
"""Folders whose pictures are too seldom scaled to be kept at their full size."""

_ART = ASSETS / "art"
_DECODER = ThreadPoolExecutor(1, "art")


def small_side(name: str) -> int:
    """The side at which it is baked again in small/, for screens that show many; or 0."""
    return next((side for names, side in _SMALL_COPIES.items() if fnmatchcase(name, names)), 0)


def _best_copy(name: str, size: Size) -> str:
    """Any nearer its own size, and a small copy blurs."""
    return f"small/{name}" if 1.5 * max(size) <= small_side(name) else name


def decoded(name: str) -> Surface:
    return pygame.image.load(_ART / name).convert(blank((1, 1)))


@cache
def original(name: str) -> Surface:
    return decoded(name)


def robot_file(part: str, theme: Theme) -> str:
    return f"robot/{'flat-' if theme.flat else ''}{part}.png"


def load_menu_ahead(theme: Theme) -> None:
    """Decode the menu's pictures on another thread, while the rest of the game is imported."""
    door = (f"{theme.art}/{part}*" for part in ("bolt", "wheel", "edge", "back", "drum"))
    robot = (robot_file(part, theme) for part in ("body", "pleased", "smug"))
    _load_ahead(f"small/{theme.art}/*", *door, *robot, f"{theme.name}/*")


def load_ahead(theme: Theme) -> None:
    """Decode a theme's pictures beside the loop, so that no screen has to wait for one."""
    _load_ahead(f"{theme.art}/*", f"{theme.name}/*", f"small/rooms/*-{theme.art}.*")


def _load_ahead(*patterns: str) -> None:
    for pattern in patterns:
        for path in sorted(_ART.glob(pattern)):
            _DECODER.submit(original, path.relative_to(_ART).as_posix())


def resized(name: str, size: Size) -> Surface:
    """Uncached, for a large picture that only goes into the making of another."""
    size = (max(1, size[0]), max(1, size[1]))
    file = _best_copy(name, size)
    source = decoded(file) if file.startswith(_SELDOM) else original(file)
    return pygame.transform.smoothscale(source, size)


@cached
def scaled(name: str, size: Size, tint: Colour | None = None) -> Surface:
    picture = resized(name, size)
    if tint:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return picture


def nine_sliced(source: Surface, size: Size, grain: str = "") -> Surface:
    """Stretch a square picture's middle third each way, and leave its corners as they are.

    A `grain` is added to it, and is stretched into streaks.
    """
    corner = source.width // 3
    width, height = max(size[0], 2 * corner), max(size[1], 2 * corner)
    tall, picture = blank((source.width, height)), blank((width, height))
    for third, (start, length) in enumerate(_thirds(corner, height)):
        part = source.subsurface(0, third * corner, source.width, corner)
        _stretch(part, tall, Rect(0, start, source.width, length))
    if grain:
        streaks = pygame.transform.scale(
            original(grain), (tall.width, max(height, original(grain).height))
        )
        tall.blit(streaks, (0, 0), special_flags=pygame.BLEND_RGB_ADD)
    for third, (start, length) in enumerate(_thirds(corner, width)):
        part = tall.subsurface(third * corner, 0, corner, height)
        _stretch(part, picture, Rect(start, 0, length, height))
    return picture


def _thirds(corner: int, length: int) -> tuple[tuple[int, int], ...]:
    return (0, corner), (corner, length - 2 * corner), (length - corner, corner)


def _stretch(part: Surface, onto: Surface, rect: Rect) -> None:
    if rect:
        pygame.transform.scale(part, rect.size, onto.subsurface(rect))
