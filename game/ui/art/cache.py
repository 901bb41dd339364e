"""One cache for every picture, bounded in bytes so that a kiosk's memory stays level."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

_P = ParamSpec("_P")
_SCREENS_KEPT = 6
_OVERHEAD_PIXELS = 256


class _Cache:
    def __init__(self) -> None:
        self.pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0
        self.budget = 800 * 480 * _SCREENS_KEPT

    def add(self, key: Hashable, picture: Surface) -> None:
        self.pictures[key] = picture
        self.pixels += picture.width * picture.height + _OVERHEAD_PIXELS
        while self.pixels > self.budget:
            _, old = self.pictures.popitem(last=False)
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
            picture = draw(*args, **kwargs)
            _CACHE.add(key, picture)
        else:
            pictures.move_to_end(key)
        return picture

    return lookup
