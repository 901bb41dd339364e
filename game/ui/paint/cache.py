"""One cache for every picture, bounded in bytes so that a kiosk's memory stays level."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Surface

_P = ParamSpec("_P")
_SMALL_SCREENS, _LARGE_SCREENS = 2, 4
_LEAST_SCREEN, _MOST_SCREEN = 800 * 480, 2560 * 1440
_SMALL_SHARE = 40
_OVERHEAD_PIXELS = 256


def _pixels(picture: Surface) -> int:
    return picture.width * picture.height + _OVERHEAD_PIXELS


class _Shelf:
    """The pictures that were last asked for, up to so many screenfuls."""

    def __init__(self, screens: int) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.screens, self.pixels = screens, 0


class _Cache:
    """Small pictures cost the most to draw for their size, so large ones never push them out."""

    def __init__(self) -> None:
        self.small, self.large = _Shelf(_SMALL_SCREENS), _Shelf(_LARGE_SCREENS)
        # A reused layout shows pictures without asking for them, so they can drop out in use.
        self.evicted: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.screen = _LEAST_SCREEN

    def add(self, key: Hashable, picture: Surface) -> None:
        shelf = self.small if _pixels(picture) < self.screen / _SMALL_SHARE else self.large
        shelf.pictures[key] = picture
        shelf.pixels += _pixels(picture)
        while shelf.pixels > shelf.screens * self.screen:
            old_key, old = shelf.pictures.popitem(last=False)
            self.evicted[old_key] = old
            shelf.pixels -= _pixels(old)


_CACHE = _Cache()


def fit_cache(size: tuple[int, int]) -> None:
    _CACHE.screen = min(max(size[0] * size[1], _LEAST_SCREEN), _MOST_SCREEN)


def cached(draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
    """Callers share the surface, so they must not draw on it."""
    shelves = _CACHE.small.pictures, _CACHE.large.pictures

    @wraps(draw)
    def lookup(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        for pictures in shelves:
            if picture := pictures.get(key):
                pictures.move_to_end(key)
                return picture
        picture = _CACHE.evicted.pop(key, None) or draw(*args, **kwargs)
        _CACHE.add(key, picture)
        return picture

    return lookup


def derived(draw: Callable[[Surface], Surface]) -> Callable[[Surface], Surface]:
    """Keep what is made of a picture for just as long as that picture, which may be one frame."""
    made: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()

    @wraps(draw)
    def lookup(source: Surface) -> Surface:
        if source not in made:
            made[source] = draw(source)
        return made[source]

    return lookup
