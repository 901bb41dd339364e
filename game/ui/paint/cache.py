"""One cache for every picture, bounded in bytes so that a kiosk's memory stays level."""

import time
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Surface

_P = ParamSpec("_P")
_SCREENS = 8
_LEAST_SCREEN, _MOST_SCREEN = 800 * 480, 2560 * 1440
_OVERHEAD_PIXELS = 256
_CLEARED_TO = 0.9


class _Entry:
    """`effort` is the time that each of its pixels took to draw."""

    def __init__(self, picture: Surface, seconds: float) -> None:
        self.picture = picture
        self.pixels = picture.width * picture.height + _OVERHEAD_PIXELS
        self.effort, self.worth = seconds / self.pixels, 0.0


class _Cache:
    """It keeps what would take longest to draw again, for its size (the GreedyDual-Size rule).

    Each use makes a picture worth its effort more than the last one that was dropped, so even
    a costly picture goes in the end if nothing asks for it.
    """

    def __init__(self) -> None:
        self.entries: dict[Hashable, _Entry] = {}
        # A reused layout shows pictures without asking for them, so they can drop out in use.
        self._dropped: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._seconds: WeakKeyDictionary[Surface, float] = WeakKeyDictionary()
        self.room, self._pixels, self.floor = _SCREENS * _LEAST_SCREEN, 0, 0.0

    def add(self, key: Hashable, draw: Callable[[], Surface]) -> _Entry:
        start = time.perf_counter()
        picture = self._dropped.pop(key, None) or draw()
        seconds = self._seconds.setdefault(picture, time.perf_counter() - start)
        entry = _Entry(picture, seconds)
        self._pixels += entry.pixels
        if self._pixels > self.room:
            self._make_room()
        self.entries[key] = entry
        return entry

    def _make_room(self) -> None:
        for key, entry in sorted(self.entries.items(), key=lambda item: item[1].worth):
            if self._pixels <= _CLEARED_TO * self.room:
                break
            del self.entries[key]
            self._dropped[key], self.floor = entry.picture, entry.worth
            self._pixels -= entry.pixels


_CACHE = _Cache()


def fit_cache(size: tuple[int, int]) -> None:
    _CACHE.room = _SCREENS * min(max(size[0] * size[1], _LEAST_SCREEN), _MOST_SCREEN)


def cached(draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
    """Callers share the surface, so they must not draw on it."""

    @wraps(draw)
    def lookup(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        entry = _CACHE.entries.get(key) or _CACHE.add(key, lambda: draw(*args, **kwargs))
        entry.worth = _CACHE.floor + entry.effort
        return entry.picture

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
