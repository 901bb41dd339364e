"""Turns outlines into height maps, and lights them from the top left.

An outline is a *depth*: each pixel's distance inside it, negative outside. `np.minimum` of two
depths is their overlap, `np.maximum` their union, and `depth - 2` is the outline shrunk by 2.
Lengths are in a sheet's own units, measured from its middle, with y downwards.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray
from scipy import ndimage  # type: ignore[import-untyped]

Field = NDArray[Any]
Paint = Sequence[float] | Field
"""Red, green and blue from 0 to 1: one colour, or one for each pixel."""

_KEY = np.array([-0.42, -0.62, 0.66], np.float32)
_FILL = np.array([0.5, 0.8, 0.33], np.float32)


@dataclass(frozen=True)
class Finish:
    """`mirror` is how much of the room it reflects; `polish` makes the highlight smaller."""

    mirror: float
    gloss: float
    polish: float


MATT = Finish(0.0, 0.0, 1)
SATIN = Finish(0.25, 0.16, 6)
GLOSS = Finish(0.0, 0.85, 26)
METAL = Finish(0.8, 0.55, 9)


def step(field: Field, start: float, end: float) -> Field:
    """0 up to `start`, 1 from `end`, and smooth between."""
    t = np.clip((field - start) / (end - start), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


def dome(depth: Field, width: float) -> Field:
    """A height that rises in a quarter circle over `width`, and is flat further in."""
    return np.asarray(width * np.sqrt(1 - (1 - np.clip(depth / width, 0, 1)) ** 2))


def chamfer(depth: Field, width: float) -> Field:
    """A height that rises in a straight cut over `width`."""
    return np.asarray(np.clip(depth, 0, width) * 0.7)


def tinted(colour: Paint, shade: Field) -> Field:
    """A colour made brighter or darker at each pixel."""
    return np.asarray(np.asarray(colour, np.float32) * shade[..., None])


def ramp(field: Field, *stops: tuple[float, Sequence[float]]) -> Field:
    """A colour for each value, blended between (value, colour) stops."""
    values = [value for value, _ in stops]
    parts = zip(*(colour for _, colour in stops), strict=True)
    return np.dstack([np.interp(field, values, part) for part in parts])


class Sheet:
    """A clear picture `width` by `height` units, with `scale` pixels to a unit."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        self.scale = scale
        rows, columns = round(height * scale), round(width * scale)
        down, across = np.mgrid[:rows, :columns].astype(np.float32)
        self.x: Field = (across - (columns - 1) / 2) / scale
        self.y: Field = (down - (rows - 1) / 2) / scale
        self.alpha: Field = np.zeros((rows, columns), np.float32)
        self._premultiplied: Field = np.zeros((rows, columns, 3), np.float32)

    def disc(self, radius: float, x: float = 0, y: float = 0) -> Field:
        return np.asarray(radius - np.hypot(self.x - x, self.y - y))

    def oval(self, across: float, down: float, x: float = 0, y: float = 0) -> Field:
        """`across` and `down` are its two radii."""
        reach = np.hypot((self.x - x) / across, (self.y - y) / down) + 1e-6
        slope = np.hypot((self.x - x) / across**2, (self.y - y) / down**2) + 1e-6
        return np.asarray(np.minimum((1 - reach) * reach / slope, min(across, down)))

    def box(self, width: float, height: float, radius: float, x: float = 0, y: float = 0) -> Field:
        across = abs(self.x - x) - width / 2 + radius
        down = abs(self.y - y) - height / 2 + radius
        outside = np.hypot(across.clip(0), down.clip(0))
        return np.asarray(radius - outside - np.maximum(across, down).clip(None, 0))

    def line(self, points: Sequence[tuple[float, float]], width: float) -> Field:
        """A stroke with round ends through some points."""
        nearest = np.full_like(self.x, np.inf)
        for (x, y), (to_x, to_y) in pairwise(points):
            across, down = to_x - x, to_y - y
            along = ((self.x - x) * across + (self.y - y) * down) / (across**2 + down**2)
            along = along.clip(0, 1)
            distance = np.hypot(self.x - x - along * across, self.y - y - along * down)
            nearest = np.minimum(nearest, distance)
        return np.asarray(width / 2 - nearest)

    def polygon(self, corners: Sequence[tuple[float, float]]) -> Field:
        closed = [*corners, corners[0]]
        inside = np.zeros(self.x.shape, bool)
        for (x, y), (to_x, to_y) in pairwise(closed):
            if y != to_y:
                crossing = x + (self.y - y) * (to_x - x) / (to_y - y)
                inside ^= ((y > self.y) != (to_y > self.y)) & (self.x < crossing)
        distance = self.line(closed, 0)
        return np.where(inside, -distance, distance)

    def blur(self, field: Field, radius: float | tuple[float, float]) -> Field:
        """`radius` may be a pair: down, then across."""
        return np.asarray(ndimage.gaussian_filter(field, np.multiply(radius, self.scale)))

    def noise(self, radius: float | tuple[float, float], seed: int = 0) -> Field:
        """Blotches, or streaks, with a spread of 1. They join up when the picture is tiled."""
        white = np.random.default_rng(seed).normal(size=self.x.shape).astype(np.float32)
        field = ndimage.gaussian_filter(white, np.multiply(radius, self.scale), mode="wrap")
        return np.asarray(field / field.std())

    def cover(self, depth: Field) -> Field:
        """How much of each pixel lies inside an outline."""
        return np.asarray(np.clip(depth * self.scale + 0.5, 0, 1))

    def lit(self, height: Field, colour: Paint, finish: Finish = SATIN) -> Field:
        """A height map under the light. Where it is flat it keeps its colour."""
        down, across = np.gradient(ndimage.gaussian_filter(height, 0.6) * self.scale)
        normal = np.dstack([-across, -down, np.ones_like(across)])
        normal /= np.linalg.norm(normal, axis=2, keepdims=True)
        ray = 2 * normal[..., 2:] * normal - np.array([0, 0, 1], np.float32)
        key = (normal @ _KEY).clip(0)
        diffuse = 0.3 + 0.7 * key / _KEY[2] + 0.3 * step(normal @ _FILL, 0.6, 1.1)
        # The room in a mirror: a bright ceiling, a dark band below eye level, and a lit floor.
        upward = -(0.45 * ray[..., 0] + 0.89 * ray[..., 1])
        room = np.interp(upward, (-1, -0.8, -0.4, 0, 0.5, 0.8, 1), (0.8, 0.5, 0.3, 1, 1.3, 1.6, 1))
        room *= 0.45 + 0.55 * step(ray[..., 2], -0.9, 0)
        shade = diffuse * (1 - finish.mirror) + room * finish.mirror
        glint = step(ray @ _KEY, _KEY[2], 1) ** (finish.polish / 2) * finish.gloss
        return np.asarray(tinted(colour, shade) + glint[..., None])

    def paint(self, alpha: Field, colour: Paint) -> None:
        """Lay a colour over what is there."""
        alpha = alpha.clip(0, 1)
        self._premultiplied *= 1 - alpha[..., None]
        self._premultiplied += tinted(np.clip(colour, 0, 1), alpha)
        self.alpha = self.alpha + alpha * (1 - self.alpha)

    def stamp(self, other: "Sheet", x: float, y: float, tint: Paint = (1, 1, 1)) -> None:
        """Lay a small sheet of the same scale over this one, centred on a point."""
        (rows, columns), (tall, wide) = self.alpha.shape, other.alpha.shape
        top, left = (
            round(y * self.scale + (rows - tall) / 2),
            round(x * self.scale + (columns - wide) / 2),
        )
        here = np.s_[max(top, 0) : max(top + tall, 0), max(left, 0) : max(left + wide, 0)]
        there = np.s_[max(-top, 0) : max(rows - top, 0), max(-left, 0) : max(columns - left, 0)]
        clear = 1 - other.alpha[there]
        self._premultiplied[here] *= clear[..., None]
        self._premultiplied[here] += other._premultiplied[there] * np.asarray(tint)
        self.alpha[here] = 1 - (1 - self.alpha[here]) * clear

    def cut(self, alpha: Field) -> None:
        """Keep only this much of each pixel."""
        self._premultiplied *= alpha[..., None]
        self.alpha = self.alpha * alpha

    def cast(self, alpha: Field, lift: float) -> Field:
        """Where the shadow falls of something `lift` above the ground."""
        by = (lift * self.scale, 0.45 * lift * self.scale)
        return self.blur(ndimage.shift(alpha, by, order=1, mode="nearest"), lift * 0.7)

    def raised(
        self, depth: Field, height: Field, colour: Paint, finish: Finish = SATIN, lift: float = 0
    ) -> None:
        """A solid thing, with a shadow if it has a `lift`."""
        cover = self.cover(depth)
        if lift:
            self.paint(0.6 * self.cast(cover, lift), (0, 0, 0))
        self.paint(cover, self.lit(height, colour, finish))

    def sunk(self, depth: Field, colour: Paint, drop: float, shadow: float = 0.75) -> None:
        """A hollow `drop` deep: shaded under its upper edge, with light on its lower lip."""
        cover, lip = self.cover(depth), min(drop / 2, 1.0)
        shine = self.lit(-chamfer(depth + lip, lip), (0.5, 0.5, 0.5), MATT)[..., 0] - 0.5
        outside = self.cover(depth + lip) * (1 - cover)
        self.paint(outside * (1.6 * shine).clip(0), (1, 1, 1))
        self.paint(outside * (-1.2 * shine).clip(0), (0, 0, 0))
        self.paint(cover, tinted(colour, 1 - shadow * self.cast(1 - cover, drop)))

    def surface(self) -> pygame.Surface:
        """Clear pixels take the nearest colour, so that scaling leaves no dark fringe."""
        colour = self._premultiplied / np.maximum(self.alpha, 1e-4)[..., None]
        nearest = ndimage.distance_transform_edt(
            self.alpha < 1 / 255, return_distances=False, return_indices=True
        )
        pixels = np.dstack([colour[tuple(nearest)], self.alpha]).clip(0, 1) * 255 + 0.5
        return pygame.image.frombytes(
            pixels.astype(np.uint8).tobytes(), (pixels.shape[1], pixels.shape[0]), "RGBA"
        )


class FlatSheet(Sheet):
    """For high contrast: plain colours with no light or shadow, each in a black and white line."""

    def raised(
        self, depth: Field, height: Field, colour: Paint, finish: Finish = SATIN, lift: float = 0
    ) -> None:
        bright = np.max(colour, axis=-1, keepdims=True)
        grey = bright - np.min(colour, axis=-1, keepdims=True) < 0.25
        plain = np.where(grey, np.round(bright), np.divide(colour, bright))
        self.paint(self.cover(depth + 1.2), (0, 0, 0) if plain.any() else (1, 1, 1))
        self.paint(self.cover(depth), plain)

    def sunk(self, depth: Field, colour: Paint, drop: float, shadow: float = 0.75) -> None:
        self.paint(self.cover(depth), np.round(colour))


def curve(
    start: tuple[float, float], pull: tuple[float, float], end: tuple[float, float]
) -> list[tuple[float, float]]:
    along = np.linspace(0, 1, 14)[:, None]
    points = (1 - along) ** 2 * start + 2 * along * (1 - along) * pull + along**2 * end
    return [(x, y) for x, y in points]


def around(count: int, *radii: float, turn: float = 0) -> list[tuple[float, float]]:
    """Points on a circle, clockwise from the top. Several radii alternate, which makes a star."""
    angles = [math.tau * (index + turn) / count for index in range(count)]
    return [
        (radii[index % len(radii)] * math.sin(angle), -radii[index % len(radii)] * math.cos(angle))
        for index, angle in enumerate(angles)
    ]
