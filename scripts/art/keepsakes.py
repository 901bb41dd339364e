"""Each chapter's treasure, the niche in which it stands, and the badge of a feat."""

import math
import random
from collections.abc import Callable, Sequence

import numpy as np

from game.ui.vault.plan import LEAF_RADIUS
from scripts.art.metals import BLACK, WHITE, YELLOW, Baked, gilded, gold, outlined, spun
from scripts.art.relief import (
    GLOSS,
    MATT,
    METAL,
    SATIN,
    Field,
    Finish,
    FlatSheet,
    Paint,
    Sheet,
    around,
    chamfer,
    curve,
    dome,
    ramp,
    step,
    tinted,
)
from scripts.art.treasure import coin, glint, star

_SCALE = 6
_RUBY, _SAPPHIRE, _EMERALD = (0.95, 0.1, 0.18), (0.12, 0.42, 1), (0.04, 0.8, 0.46)
_AMETHYST, _TURQUOISE, _PEARL = (0.66, 0.3, 1), (0.1, 0.78, 0.8), (0.96, 0.92, 0.9)
_DARK, _WOOD = (0.1, 0.06, 0.05), (0.46, 0.22, 0.1)


def _union(*depths: Field) -> Field:
    return np.asarray(np.maximum.reduce(depths))


def _ring(depth: Field, width: float) -> Field:
    return np.asarray(width / 2 - abs(depth))


def _gold(
    sheet: Sheet, depth: Field, bevel: float, relief: Field | float = 0, shade: float = 1.12
) -> None:
    if isinstance(sheet, FlatSheet):
        sheet.raised(depth, depth, YELLOW)
        return
    sheet.paint(0.55 * sheet.cast(sheet.cover(depth), min(1.2, bevel)), (0.12, 0.04, 0))
    sheet.paint(sheet.cover(depth + 0.3), (0.25, 0.11, 0.01))
    height = sheet.blur(dome(depth, bevel), bevel / 14) * 0.8 + relief
    gold(sheet, depth, height, shade=shade - sheet.y / 260 - sheet.x / 420)


def _solid(sheet: Sheet, depth: Field, bevel: float, colour: Paint, finish: Finish = GLOSS) -> None:
    height = sheet.blur(dome(depth, bevel), bevel / 14)
    sheet.raised(depth, height, colour, finish, min(1, bevel / 3))


def _jewel(sheet: Sheet, x: float, y: float, radius: float, colour: Sequence[float]) -> None:
    """Cut with eight facets, in a gold setting."""
    _gold(sheet, sheet.disc(radius * 1.28, x, y), radius / 3)
    cut = sheet.polygon([(x + dx, y + dy) for dx, dy in around(8, radius, turn=0.5)])
    shine = 1.05 - (sheet.y - y + sheet.x - x).clip(-radius, radius) / radius / 4
    sheet.raised(cut, chamfer(cut, radius * 0.45), tinted(colour, shine), METAL)


def _cog(sheet: Sheet, radius: float, teeth: int, x: float, y: float) -> Field:
    bite = step(np.cos(np.arctan2(sheet.y - y, sheet.x - x) * teeth), -0.5, 0.5)
    return np.minimum(
        sheet.disc(radius * 0.8, x, y) + bite * radius * 0.2, -sheet.disc(radius / 4, x, y)
    )


def _pig(sheet: Sheet) -> None:
    x: float
    _gold(sheet, sheet.disc(11, -2, -27), 1.6, chamfer(star(sheet, 7, -2, -28), 4) * 0.6, 1.3)
    turns = np.linspace(0, 8, 30)
    tail = [(-36 - t * 0.9 - 3.2 * math.sin(t), -2 - t * 0.9 + 3.2 * math.cos(t)) for t in turns]
    _gold(sheet, sheet.line(tail, 2.6), 1.3)
    for x, shade in ((-12, 0.7), (20, 0.7), (-22, 1.1), (10, 1.1)):
        _gold(sheet, sheet.box(12, 20, 4, x, 31 + 2 * shade), 5, shade=shade)
    _gold(sheet, sheet.polygon([(20, -14), (29, -25), (32, -8)]) + 2.5, 4, shade=0.8)
    _gold(sheet, sheet.oval(36, 28, -1, 7), 26)
    _solid(sheet, sheet.line(curve((-13, -16), (-3, -19), (7, -17)), 2.6), 1, _DARK, MATT)
    _gold(sheet, sheet.polygon([(11, -10), (15, -25), (23, -11)]) + 2.5, 4, shade=1.25)
    _gold(sheet, sheet.oval(8, 10.5, 36, 9), 3.5, shade=1.3)
    for x in (33.5, 39):
        _solid(sheet, sheet.oval(1.4, 2.8, x, 9), 1, _DARK, MATT)
    _solid(sheet, sheet.disc(3, 22, -1), 3, _DARK)
    _solid(sheet, sheet.line(curve((17, 15), (21, 21), (27, 20)), 1.3), 0.5, _DARK, MATT)
    for x, y in around(5, 7):
        _jewel(sheet, x - 12, y + 8, 3.2, _RUBY)
    _jewel(sheet, -12, 8, 2.8, _PEARL)


def _watch(sheet: Sheet) -> None:
    for x, y in curve((-6, -41), (-58, -46), (-38, 22)):
        _gold(sheet, _ring(sheet.disc(3, x, y), 1.7), 0.9)
    _gold(sheet, _ring(sheet.oval(9, 7, 4, -38), 3), 1.5)
    _gold(sheet, sheet.box(11, 10, 3, 4, -29), 3, 0.25 * np.sin(3 * sheet.x))
    sheet.x, sheet.y = sheet.x - 4, sheet.y - 9
    _gold(sheet, sheet.disc(36), 7)
    sheet.sunk(sheet.disc(28.5), (0.98, 0.95, 0.86), 2, 0.45)
    sheet.paint(sheet.cover(_ring(sheet.disc(26), 0.5)), _DARK)
    for hour, (x, y) in enumerate(around(12, 1)):
        if hour % 3:
            sheet.paint(sheet.cover(sheet.line([(20 * x, 20 * y), (24 * x, 24 * y)], 1.3)), _DARK)
        else:
            _jewel(sheet, 21.5 * x, 21.5 * y, 2.5, _SAPPHIRE)
    _gold(sheet, _cog(sheet, 7.5, 10, -3, 9), 1)
    _gold(sheet, _cog(sheet, 5, 7, 7, 12), 0.8)
    for tip in ((-11, -9), (16, -12)):
        _solid(sheet, sheet.line([(0, 0), tip], 2.4), 1.2, (0.08, 0.12, 0.3))
    _jewel(sheet, 0, 0, 2.2, _RUBY)


def _book(sheet: Sheet) -> None:
    sheet.x, sheet.y = sheet.x + sheet.y * 0.1, sheet.y - sheet.x * 0.1
    _solid(sheet, sheet.box(64, 78, 4, 3, 4), 2, (0.36, 0.05, 0.1), SATIN)
    _solid(sheet, sheet.polygon([(8, 30), (16, 30), (16, 47), (12, 43), (8, 47)]), 1, _SAPPHIRE)
    leaves = 0.9 + 0.1 * np.sin(5 * np.maximum(sheet.x - 29, sheet.y - 35))
    _solid(sheet, sheet.box(61, 75, 2, 2, 2.5), 1, tinted((1, 0.94, 0.78), leaves), MATT)
    leather = tinted((0.62, 0.08, 0.16), 1 + 0.05 * sheet.noise(0.4) - sheet.y / 160)
    cover = sheet.box(62, 76, 4, -2, -3)
    _solid(sheet, cover, 3, leather, SATIN)
    _solid(sheet, sheet.box(10, 77, 4, -29, -3), 5, leather, SATIN)
    for y in (-30, -12, 6, 24):
        _gold(sheet, sheet.box(11, 3, 1.5, -29, y), 1.5)
    _gold(sheet, _ring(sheet.box(41, 64, 3, 2.5, -3), 1.2), 0.6)
    for x in (-21, 26):
        for y in (-38, 32):
            corner = np.minimum(sheet.disc(12, x, y), sheet.box(51, 74, 3, 2.5, -3))
            _gold(sheet, corner, 1.5, 0.25 * np.cos(1.6 * sheet.disc(12, x, y)))
    rays = sheet.polygon([(x + 2.5, y * 1.15 - 3) for x, y in around(16, 19, 11)])
    _gold(sheet, rays, 1, chamfer(rays, 9) * 0.7)
    _jewel(sheet, 2.5, -3, 7.5, _EMERALD)
    _gold(sheet, sheet.box(13, 9, 3, 30, -2), 2)


def _chest(sheet: Sheet) -> None:
    lid = np.minimum(sheet.box(74, 70, 16, 0, -5), 2 - sheet.y)
    _gold(sheet, lid, 2.5)
    sheet.sunk(lid - 4.5, (0.5, 0.04, 0.12), 4)
    _gold(sheet, np.minimum(sheet.oval(35, 20, 0, 4), 6 - sheet.y), 9, shade=0.6)
    rng = random.Random(3)
    spots = [
        (x, rng.uniform(x * x / 70 - 16, 3)) for x in (rng.uniform(-31, 31) for _ in range(70))
    ]
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        if not isinstance(sheet, FlatSheet):
            sheet.stamp(coin(_SCALE, 4.6, rng.uniform(0.4, 0.8), rng.uniform(-0.5, 0.5)), x, y)
    for x, y, colour in ((-16, -5, _EMERALD), (3, -13, _RUBY), (19, -3, _SAPPHIRE)):
        _jewel(sheet, x, y, 4.6, colour)
    grain = 1 + 0.1 * sheet.noise((0.3, 6)) - 0.5 * step(np.cos(sheet.y * 0.56), 0.95, 1)
    _solid(sheet, sheet.box(78, 38, 3, 0, 23), 2, tinted(_WOOD, grain), SATIN)
    for x in (-36, -20, 20, 36):
        _gold(sheet, sheet.box(6.5, 38, 1, x, 23), 1.5)
    for y in (6, 40):
        _gold(sheet, sheet.box(83, 6.5, 2, 0, y), 2)
    for x in (-36, -20, 20, 36):
        for y in (16, 30):
            _gold(sheet, sheet.disc(1.4, x, y), 1.4)
    _gold(sheet, sheet.box(17, 21, 6, 0, 15), 2.5, shade=1.3)
    sheet.sunk(_union(sheet.disc(2.8, 0, 13), sheet.box(2.6, 7, 1, 0, 17)), BLACK, 0.8)


def _diamond(sheet: Sheet) -> None:
    top, tip = [(x, -32) for x in (-25.0, -8, 8, 25)], (0.0, 42)
    girdle = [(x, -10) for x in (-44.0, -22, 0, 22, 44)]
    facets = [[girdle[n], top[n], girdle[n + 1]] for n in range(4)]
    facets += [[top[n], girdle[n + 1], top[n + 1]] for n in range(3)]
    for n in range(4):
        middle = ((girdle[n][0] + girdle[n + 1][0]) * 0.24, 17)
        facets += [
            [girdle[n], girdle[n + 1], middle],
            [girdle[n], middle, tip],
            [girdle[n + 1], middle, tip],
        ]
    lights = (0.8, 0.95, 0.62, 0.4, 0.66, 1, 0.82, 0.6, 0.4, 0.85, 0.9, 0.3, 0.62)
    lights_below = (0.45, 0.8, 0.2, 0.3, 0.55, 0.1)
    for facet, light in zip(facets, lights + lights_below, strict=True):
        depth, (x, y) = sheet.polygon(facet), np.mean(facet, axis=0)
        colour = ramp(
            light - (sheet.x - x + sheet.y - y) / 90,
            (0, (0.03, 0.16, 0.6)),
            (0.5, (0.2, 0.62, 1)),
            (0.85, (0.66, 0.93, 1)),
            (1.1, WHITE),
        )
        if isinstance(sheet, FlatSheet):
            outlined(sheet, depth + 0.5, (0.3, 0.85, 1), BLACK, 1)
        else:
            sheet.paint(sheet.cover(depth + 0.2), colour)
            sheet.paint(0.6 * sheet.cover(_ring(depth, 0.45)), (0.88, 0.97, 1))


def _scales(sheet: Sheet) -> None:
    _gold(sheet, np.minimum(sheet.oval(20, 12, 0, 41), 41 - sheet.y), 6)
    _gold(sheet, sheet.box(46, 5.5, 2.5, 0, 42), 2.5)
    _gold(sheet, sheet.box(6, 66, 3, 0, 0), 3)
    for y in (26, 2):
        _gold(sheet, sheet.oval(6, 4, 0, y), 4)
    for x, y, colour in ((-31, -22, _RUBY), (31, -29, _SAPPHIRE)):
        for way in (-13, 13):
            _gold(sheet, sheet.line([(x, y), (x + way, y + 35)], 1.3), 0.65)
        _jewel(sheet, x, y + 29, 6, colour)
        _gold(sheet, np.minimum(sheet.oval(15, 10, x, y + 35), sheet.y - y - 35), 6)
        _gold(sheet, sheet.box(32, 2.8, 1.4, x, y + 35), 1.4)
    beam = [*curve((-31, -22), (-14, -21), (0, -29)), *curve((0, -29), (15, -25), (31, -29))[1:]]
    _gold(sheet, sheet.line(beam, 4), 2)
    for x, y in ((-31, -22), (31, -29), (0, -41)):
        _gold(sheet, sheet.disc(3.8, x, y), 3.8)
    _jewel(sheet, 0, -29, 5.5, _EMERALD)


def _planet(sheet: Sheet) -> None:
    _gold(sheet, sheet.box(6, 24, 2, 0, 28), 3)
    _gold(sheet, np.minimum(sheet.oval(19, 10, 0, 43), 43 - sheet.y), 6)
    _gold(sheet, sheet.box(44, 5, 2.5, 0, 43), 2.5)
    _gold(sheet, np.minimum(_ring(sheet.disc(30, 0, -9), 3.6), sheet.y - 6), 1.8)
    for x, y, size in ((-35, -34, 7), (38, 14, 5), (27, -41, 4)):
        _gold(sheet, star(sheet, size, x, y), 0.5, chamfer(star(sheet, size, x, y), 9), 1.35)
    down = sheet.y + 9
    sheet.x, sheet.y = sheet.x * 0.95 - down * 0.31, down * 0.95 + sheet.x * 0.31
    hoop = np.minimum(sheet.oval(47, 14), -sheet.oval(34, 8.5, 0, -0.8))
    _gold(sheet, hoop, 1.2, shade=0.85)
    bands = np.sin((sheet.y + sheet.x**2 / 130) / 2.6 + 0.3 * sheet.noise((1.5, 5)))
    _solid(sheet, sheet.disc(26), 26, ramp(bands, (-1, (0.3, 0.16, 0.8)), (1, (0.72, 0.4, 1))))
    near = np.minimum(hoop, _union(sheet.y, -sheet.disc(30)))
    _gold(sheet, near, 1.2, 0.2 * np.cos(2 * sheet.oval(47, 14)), 1.3)


def _crown(sheet: Sheet) -> None:
    _solid(sheet, sheet.oval(31, 26, 0, 2), 22, (0.62, 0.04, 0.16), SATIN)
    tips = ((-41, -16), (-22, -25), (0, -32), (22, -25), (41, -16))
    edge = [tips[0], (-25, 5), tips[1], (-9, 2), tips[2], (9, 2), tips[3], (25, 5), tips[4]]
    points = sheet.polygon([*edge, (33, 28), (-33, 28)]) + 1
    _gold(sheet, points, 2.5, -(sheet.x**2) / 130 - 0.5 * step(points, 2.6, 3.4))
    for x, y in tips:
        _solid(sheet, sheet.disc(4.4, x, y - 2), 4.4, _PEARL)
    _jewel(sheet, 0, 9, 7.5, _RUBY)
    for way in (-1, 1):
        _jewel(sheet, way * 18.5, 11, 4.4, _SAPPHIRE)
    sheet.y = sheet.y + sheet.x**2 / 330
    _gold(sheet, sheet.box(72, 14, 3, 0, 31), 2, -(sheet.x**2) / 110)
    for y in (24, 38):
        _gold(sheet, sheet.box(75, 3.4, 1.7, 0, y), 1.7, 0.25 * np.cos(2 * sheet.x), 1.3)
    for place in range(-2, 3):
        _jewel(sheet, place * 14, 31, 3.3, (_EMERALD, _AMETHYST)[place % 2])


def _pearl(sheet: Sheet) -> None:
    reach, angle = np.hypot(sheet.x, sheet.y - 20), np.arctan2(sheet.x, 20 - sheet.y)
    ribs = abs(np.cos(angle * 7))
    fan = np.minimum(sheet.oval(42, 35, 0, -6) + 2.6 * ribs, 24 - sheet.y)
    _gold(sheet, fan, 2, ribs * reach / 40)
    nacre = ramp(reach, (8, (0.5, 0.2, 0.5)), (34, (1, 0.6, 0.68)), (58, (1, 0.9, 0.86)))
    sheet.raised(fan - 2.6, ribs * reach / 26 + reach**2 / 260, nacre, GLOSS)
    flutes = abs(np.cos(np.arctan2(sheet.x, sheet.y + 22) * 12))
    _gold(sheet, sheet.oval(41, 16, 0, 26) + 1.8 * flutes, 7, flutes * 0.9)
    dish = ramp(sheet.y, (12, (0.55, 0.2, 0.45)), (33, (1, 0.75, 0.78)))
    sheet.raised(sheet.oval(36, 10, 0, 22), -dome(sheet.oval(36, 10, 0, 22), 3) / 2, dish, GLOSS)
    lustre = ramp(
        sheet.x + sheet.y, (-14, (1, 1, 0.97)), (14, (0.92, 0.9, 1)), (32, (1, 0.86, 0.9))
    )
    sheet.raised(sheet.disc(17, 0, 9), dome(sheet.disc(17, 0, 9), 17) * 0.7, lustre, GLOSS, 2)


def _lantern(sheet: Sheet) -> None:
    _gold(sheet, _ring(sheet.disc(8, 0, -38), 3), 1.5)
    for way in (-1, 1):
        _gold(sheet, sheet.line(curve((way * 18, -19), (way * 44, 2), (way * 20, 33)), 3.4), 1.7)
    glow = np.hypot(sheet.x, (sheet.y - 8) * 0.75)
    light = ramp(glow, (3, (0.75, 1, 0.95)), (13, (0.15, 0.8, 0.8)), (25, (0.03, 0.3, 0.45)))
    _solid(sheet, sheet.oval(23, 29, 0, 6), 5, light)
    flame = _union(sheet.disc(7, 0, 13), sheet.polygon([(-6.3, 10), (1, -11), (6.3, 10)]))
    sheet.paint(sheet.cover(flame), ramp(flame, (0, (1, 0.6, 0.1)), (2, (1, 0.9, 0.4)), (5, WHITE)))
    _gold(sheet, sheet.box(9, 10, 2, 0, 25), 3)
    for way in (-1, 1):
        _gold(sheet, sheet.line(curve((way * 9, -19), (way * 19, 6), (way * 9, 31)), 1.7), 0.85)
    _gold(sheet, np.minimum(sheet.oval(19, 14, 0, -19), -19 - sheet.y), 8)
    _gold(sheet, sheet.box(46, 5, 2.5, 0, -19), 2.5)
    _gold(sheet, sheet.box(42, 13, 4, 0, 36), 3, -(sheet.x**2) / 70)
    _gold(sheet, sheet.box(52, 5, 2.5, 0, 43), 2.5)
    for x in (-12, 0, 12):
        _jewel(sheet, x, 35, 2.6, _RUBY)


def _scarab(sheet: Sheet) -> None:
    for way in (-1, 1):
        for feather in range(7, -1, -1):
            turn = -0.85 + feather * 0.25
            for reach, colour in ((41 - feather * 1.6, _SAPPHIRE), (27 - feather, _TURQUOISE)):
                tip = (way * (6 + reach * math.cos(turn)), 4 + reach * math.sin(turn))
                vane = sheet.line([(way * 6, 4), tip], 7.6)
                _gold(sheet, vane, 1)
                _solid(sheet, vane - 1.2, 2, colour)
        _gold(sheet, sheet.line([(way * 9, -8), (way * 16, -22), (way * 9, -31)], 3), 1.5)
        _gold(sheet, sheet.line([(way * 9, 24), (way * 15, 36), (way * 7, 43)], 3), 1.5)
    _jewel(sheet, 0, -35, 8, _RUBY)
    _gold(sheet, sheet.oval(8, 6.5, 0, -15), 5)
    shell = sheet.oval(15.5, 23, 0, 11)
    _gold(sheet, shell, 2)
    _solid(sheet, np.minimum(shell - 1.8, 1 - sheet.y), 7, _EMERALD)
    _solid(sheet, np.minimum.reduce([shell - 1.8, sheet.y - 3, abs(sheet.x) - 0.8]), 6, _EMERALD)


def _mask(sheet: Sheet) -> None:
    for (x, y), colour in zip(
        ((-27, -34), (27, -34), (-14, -42), (14, -42), (0, -45)),
        (_TURQUOISE, _TURQUOISE, _AMETHYST, _AMETHYST, _RUBY),
        strict=True,
    ):
        along = np.linspace(0.2, 0.93, 24)
        plume = _union(*(sheet.disc(8 * math.sin(t * 2.7) + 0.5, x * t, y * t) for t in along))
        barbs = 1 + 0.1 * np.sin(2.4 * (np.hypot(sheet.x, sheet.y) + plume))
        _solid(sheet, plume, 6, tinted(colour, barbs), SATIN)
    _gold(sheet, sheet.line([(32, 14), (39, 46)], 3), 1.5)
    sheet.x = abs(sheet.x)
    outline = [
        *curve((-1, -5), (10, -12), (26, -8)),
        *curve((27, -8), (38, -6), (47, -15)),
        *curve((47, -14), (46, 26), (20, 27)),
        *curve((19, 27), (9, 27), (-1, 15)),
    ]
    whole = sheet.polygon([*outline[1:-1], *((-x, y) for x, y in outline[-2:0:-1])])
    slant = sheet.y + (sheet.x - 20) * 0.25
    eye = np.minimum(15 - np.hypot(sheet.x - 20, slant - 18), 15 - np.hypot(sheet.x - 20, slant))
    face = np.minimum(whole, -eye)
    sheet.x = np.linspace(-50, 50, sheet.x.shape[1])[None] + 0 * sheet.y
    _gold(sheet, face, 1.6)
    _solid(sheet, face - 2.6, 4, np.where(sheet.x[..., None] < 0, _PEARL, (0.36, 0.12, 0.7)))
    sheet.paint(sheet.cover(eye), (0.03, 0.02, 0.06))
    _jewel(sheet, 0, -3, 5.5, _RUBY)
    for x in (-37, 37):
        _jewel(sheet, x, -1, 1.8, _TURQUOISE)


def _egg(sheet: Sheet) -> None:
    taper = sheet.x / (1 + sheet.y.clip(-45, 45) / 190)
    reach = np.hypot(taper / 30, (sheet.y + 5) / 40)
    bulge = 28 * np.sqrt((1 - reach**2).clip(0))
    across, down = taper * (1.45 - bulge / 62) / 11, sheet.y / 6 + bulge / -22
    plates = np.zeros_like(reach)
    for above in (0, 1):
        row = np.floor(down) - above
        gap = np.hypot((across + row / 2) % 1 - 0.5, (down - row) / 2.9)
        plates = np.where(gap < 0.52, step(gap, 0.52, 0.42) * (down - row + 1) / 2.5, plates)
    colour = ramp(plates, (0, (1, 0.75, 0.1)), (0.3, (0.5, 0.02, 0.08)), (1, (1, 0.16, 0.14)))
    sheet.raised((1 - reach) * 30, bulge + 0.7 * plates, colour, GLOSS, 1)
    for x in (-25, -9, 9, 25):
        _gold(
            sheet,
            sheet.line(curve((x / 3, 38), (x * 1.15, 36), (x * 1.12, 26 - abs(x) / 2)), 4.4),
            2.2,
        )
    _gold(sheet, sheet.box(44, 8, 4, 0, 42), 4)
    _jewel(sheet, 0, 39, 4, _EMERALD)


def _heart(sheet: Sheet) -> None:
    x: float
    _gold(sheet, sheet.line([(16, -20), (31, -35)], 4), 2)
    for x, y in ((28, -41), (37, -32)):
        _gold(sheet, _ring(sheet.disc(5, x, y), 3.2), 1.6)
    turns = np.linspace(0, math.tau, 60, endpoint=False)
    heart = sheet.polygon(
        [
            (38 * math.sin(t) ** 3, -31 * math.cos(t) + 11 * math.cos(2 * t) + 4 * math.cos(3 * t))
            for t in turns
        ]
    )
    heart = sheet.blur(heart, 1.2) + 5
    _gold(sheet, heart, 5)
    _solid(sheet, heart - 5.5, 14, _RUBY)
    _gold(sheet, sheet.disc(18, 0, 1), 2)
    sheet.sunk(sheet.disc(15.5, 0, 1), (0.04, 0.1, 0.12), 2)
    for radius, teeth, x, y in ((9, 10, -4.5, -1), (6, 7, 8, 4), (4.6, 6, 0, 11)):
        _gold(sheet, _cog(sheet, radius, teeth, x, y), 1, shade=1.3)
    _jewel(sheet, -4.5, -1, 2.4, _EMERALD)


_TREASURES: dict[str, Callable[[Sheet], None]] = {
    "cellar": _pig,
    "tower": _watch,
    "library": _book,
    "bank": _chest,
    "glacier": _diamond,
    "mirrors": _scales,
    "observatory": _planet,
    "palace": _crown,
    "wreck": _pearl,
    "lighthouse": _lantern,
    "pyramid": _scarab,
    "theatre": _mask,
    "volcano": _egg,
    "workshop": _heart,
}


def _treasure(draw: Callable[[Sheet], None], *, flat: bool) -> Sheet:
    sheet = (FlatSheet if flat else Sheet)(104, 104, _SCALE)
    draw(sheet)
    if not flat:
        for x, y, size in ((-22, -16, 9), (24, 18, 6)):
            sheet.stamp(glint(size, _SCALE), x, y)
    return sheet


def _niche() -> Sheet:
    """It is dark, so that gold stands out."""
    sheet = Sheet(2 * LEAF_RADIUS + 2, 2 * LEAF_RADIUS + 2, 12)
    radius, angle = np.hypot(sheet.x, sheet.y + 2), np.arctan2(sheet.y + 2, sheet.x)
    rays = step(np.cos(angle * 14), -0.5, 0.5) * step(radius, 3, 16)
    light = np.exp(-((radius / 22) ** 2)) + 0.12 * rays
    sheet.paint(np.ones_like(radius), ramp(light, (0, (0.02, 0.02, 0.08)), (1, (0.2, 0.26, 0.55))))
    cushion = sheet.oval(25, 9, 0, 25)
    _solid(sheet, cushion, 8, tinted((0.6, 0.05, 0.16), 1 + 0.04 * sheet.noise(0.2)), SATIN)
    for reach, shade in ((31, 0.6), (33.3, 0.3)):
        wall = -sheet.disc(reach)
        gold(sheet, wall, dome(wall, 0.7), 0.8, shade * (1 + sheet.y / 90) * spun(sheet) * 1.2)
    sheet.cut(sheet.cover(sheet.disc(LEAF_RADIUS + 0.5)))
    return sheet


def _flat_niche() -> Sheet:
    sheet = Sheet(2 * LEAF_RADIUS + 2, 2 * LEAF_RADIUS + 2, 10)
    outlined(sheet, sheet.disc(LEAF_RADIUS), BLACK, YELLOW, 1)
    return sheet


def _badge(*, won: bool, flat: bool) -> Sheet:
    """The game draws a feat's icon on it."""
    sheet = Sheet(100, 100, 3)
    rim = sheet.polygon(around(6, 42)) + 5
    if flat:
        outlined(sheet, rim, YELLOW if won else BLACK, YELLOW if won else WHITE, 3)
    elif won:
        sheet.paint(sheet.cover(rim + 1.5), (0.25, 0.11, 0.01))
        gold(sheet, rim, dome(rim, 4) - 2 * step(rim, 7, 9), shade=1.2 - sheet.y / 120)
        sheet.paint(sheet.cover(rim - 9), gilded(0.78 * spun(sheet)))
    else:
        outlined(sheet, rim, (0.07, 0.08, 0.11), (0.46, 0.51, 0.59), 3)
    return sheet


def bake() -> Baked:
    for folder in ("lit", "flat"):
        flat = folder == "flat"
        for room, draw in _TREASURES.items():
            yield f"rooms/{room}-{folder}.webp", _treasure(draw, flat=flat)
        yield f"{folder}/niche.webp", _flat_niche() if flat else _niche()
        yield f"{folder}/badge-won.webp", _badge(won=True, flat=flat)
        yield f"{folder}/badge-empty.webp", _badge(won=False, flat=flat)
