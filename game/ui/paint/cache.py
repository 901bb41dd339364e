"""One cache for every picture, bounded in bytes so that a kiosk's memory stays level."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakKeyDictionary, WeakValueDictionary

from pygame import Surface

_P = ParamSpec("_P")
_SCREENS_KEPT = 6
_OVERHEAD_PIXELS = 256


class _Cache:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        # A reused layout shows pictures without asking for them, so they can drop out in use.
        self.evicted: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self.pixels = 0
        self.budget = 800 * 480 * _SCREENS_KEPT

    def add(self, key: Hashable, picture: Surface) -> None:
        self.pictures[key] = picture
        self.pixels += picture.width * picture.height + _OVERHEAD_PIXELS
        while self.pixels > self.budget:
            old_key, old = self.pictures.popitem(last=False)
            self.evicted[old_key] = old
            self.pixels -= old.width * old.height + _OVERHEAD_PIXELS


_CACHE = _Cache()


def fit_cache(size: tuple[int, int]) -> None:
    _CACHE.budget = max(size[0] * size[1], 800 * 480) * _SCREENS_KEPT


def cached(draw: Callable[_P, Surface]) -> Callable[_P, Surface]:
    """Callers share the surface, so they must not draw on it."""
    pictures = _CACHE.pictures

    @wraps(draw)
    def lookup(*args: _P.args, **kwargs: _P.kwargs) -> Surface:
        key = (draw, args, *kwargs.items())
        picture = pictures.get(key)
        if picture is None:
            picture = _CACHE.evicted.pop(key, None) or draw(*args, **kwargs)
            _CACHE.add(key, picture)
        else:
            pictures.move_to_end(key)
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
