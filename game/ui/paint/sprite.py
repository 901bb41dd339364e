"""A picture at a place. A frame is a list of these, compared with the last to see what changed."""

from typing import NamedTuple

from pygame import Rect, Surface

OPAQUE = 255
# A layout makes hundreds of sprites, and this skips the named tuple's constructor in Python.
_new = tuple.__new__


class Sprite(NamedTuple):
    """`box` is the part of the screen that it covers; `skip` is what clipping cut off."""

    box: tuple[int, int, int, int]
    image: Surface
    alpha: int = OPAQUE
    skip: tuple[int, int] = (0, 0)

    def moved(self, across: float, down: float) -> "Sprite":
        (x, y, width, height), image, alpha, skip = self
        return Sprite((x + round(across), y + round(down), width, height), image, alpha, skip)

    def faded(self, amount: float) -> "Sprite":
        return Sprite(self.box, self.image, round(self.alpha * amount), self.skip)

    def clipped(self, rect: Rect) -> "Sprite":
        x, y, width, height = rect.clip(self.box)
        skip = (self.skip[0] + x - self.box[0], self.skip[1] + y - self.box[1])
        return Sprite((x, y, width, height), self.image, self.alpha, skip)


def at(image: Surface, x: float, y: float) -> Sprite:
    return _new(Sprite, ((round(x), round(y), *image.size), image, OPAQUE, (0, 0)))


def centred(image: Surface, centre: tuple[float, float]) -> Sprite:
    width, height = image.size
    box = (round(centre[0]) - width // 2, round(centre[1]) - height // 2, width, height)
    return _new(Sprite, (box, image, OPAQUE, (0, 0)))
