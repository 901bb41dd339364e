"""What is behind the door, and the prizes: coins, gems, medals and stars."""

import math
import random

import numpy as np

from game.ui.vault.plan import LEAF_RADIUS
from scripts.art.metals import BLACK, WHITE, YELLOW, Baked, gilded, gold, outlined, spun
from scripts.art.relief import METAL, Field, Sheet, around, chamfer, dome, ramp, step, tinted

_SCALE = 12
_GEMS = ((1, 0.12, 0.16), (0.1, 0.5, 1), (0.05, 0.85, 0.5), (0.7, 0.35, 1))


def star(sheet: Sheet, radius: float, x: float = 0, y: float = 0) -> Field:
    return sheet.polygon([(x + dx, y + dy) for dx, dy in around(10, radius, radius * 0.47)])


def coin(scale: float, radius: float, tilt: float, turn: float) -> Sheet:
    """`tilt` is its height over its width."""
    sheet = Sheet(3 * radius, 3 * radius, scale)
    sin, cos, upright = math.sin(turn), math.cos(turn), (sheet.x, sheet.y)
    sheet.x, sheet.y = sheet.x * cos + sheet.y * sin, (sheet.y * cos - sheet.x * sin) / tilt
    face, side = sheet.disc(radius), sheet.disc(radius, 0, 0.24 * radius * (1.05 - tilt) / tilt)
    sheet.paint(0.6 * sheet.cast(sheet.cover(side), radius / 7), (0.2, 0.07, 0))
    sheet.paint(
        sheet.cover(side),
        gilded(0.24 + 0.07 * np.cos(sheet.x / radius * 22) - sheet.x / radius / 9),
    )
    relief = dome(face, radius / 9) - step(face, radius * 0.16, radius * 0.24) * radius / 14
    relief += chamfer(star(sheet, radius * 0.6), radius) * 0.5
    gold(sheet, face, relief * tilt, shade=1.22 - (upright[0] + upright[1]) / radius / 5)
    return sheet


def _ingot() -> Sheet:
    sheet = Sheet(16, 12, _SCALE)
    front = sheet.polygon([(-4.3, -1.4), (4.3, -1.4), (5.5, 2.8), (-5.5, 2.8)]) + 0.25
    top = sheet.polygon([(-3.4, -3.6), (3.4, -3.6), (4.3, -1.4), (-4.3, -1.4)]) + 0.25
    gold(sheet, top, dome(top, 0.4), 0.5, 1.75 + sheet.y / 12)
    streak = 0.4 * np.exp(-(((sheet.x + sheet.y * 0.8 + 1.2) / 1.3) ** 2))
    hallmark = step(sheet.box(5, 1.8, 0.5, 0, 0.7), -0.1, 0.2)
    gold(sheet, front, dome(front, 0.45) - 0.14 * hallmark, 0.3, 0.98 - sheet.y / 11 + streak)
    return sheet


def _gem(colour: tuple[float, ...], radius: float, turn: float) -> Sheet:
    sheet = Sheet(3 * radius, 3 * radius, _SCALE)
    outline = sheet.polygon(around(6, radius, turn=turn))
    sheet.raised(
        outline,
        chamfer(outline, radius * 0.42),
        tinted(colour, 1 - sheet.y / radius / 3),
        METAL,
        0.4,
    )
    return sheet


def glint(radius: float, scale: float) -> Sheet:
    sheet = Sheet(2 * radius, 2 * radius, scale)
    x, y = abs(sheet.x) / radius, abs(sheet.y) / radius
    spikes = step(1 - np.sqrt(x) - np.sqrt(y), 0, 0.3) + 0.7 * step(np.hypot(x, y), 0.6, 0) ** 2
    sheet.paint(spikes, (1, 0.98, 0.85))
    return sheet


def _shaded(light: float) -> tuple[float, float, float]:
    return light**0.6, light**1.4, light**3


def _hoard() -> Sheet:
    sheet, rng = Sheet(2 * LEAF_RADIUS + 2, 2 * LEAF_RADIUS + 2, _SCALE), random.Random(5)
    radius, angle = np.hypot(sheet.x, sheet.y + 2), np.arctan2(sheet.y + 2, sheet.x)
    rays = step(np.cos(angle * 14), -0.5, 0.5) * step(radius, 3, 16)
    light = 0.1 + 1.15 * np.exp(-((radius / 19) ** 2)) + 0.11 * rays
    sheet.paint(np.ones_like(radius), gilded(light))
    # The tunnel's steps, each nearer one darker.
    for reach, shade in ((28.5, 0.62), (31, 0.42), (33.3, 0.26)):
        wall = -sheet.disc(reach)
        gold(sheet, wall, dome(wall, 0.7), 0.8, shade * (1 + sheet.y / 90) * spun(sheet) * 1.2)
    ingot = _ingot()
    for middle, base, rows in ((-17, 15, 3), (18, 16, 3), (0, 14, 4)):
        for row in range(rows):
            for place in range(rows - row):
                x = middle + (place - (rows - row - 1) / 2) * 10.6
                sheet.stamp(ingot, x, base - row * 4.9, _shaded(1 if middle == 0 else 0.88))

    def crest(x: float) -> float:
        return 17.5 - 7 * math.pow(abs(x) / 30, 1.6) + 1.2 * math.cos(x / 4)

    heap = sheet.y - np.vectorize(crest)(sheet.x[0]) - 1
    sheet.paint(sheet.cover(heap), (0.36, 0.17, 0.02))
    spots = [(x, crest(x) + rng.uniform(0, 22)) for x in (rng.uniform(-34, 34) for _ in range(520))]
    for x, y in sorted(spots, key=lambda spot: spot[1]):
        piece = coin(_SCALE, 1.7 + y / 36, rng.uniform(0.38, 0.75), rng.uniform(-0.5, 0.5))
        sheet.stamp(
            piece, x, y, _shaded(rng.uniform(0.88, 1) * (1.08 - math.hypot(x, y - 12) / 130))
        )
    for index, (x, y) in enumerate(
        ((-14, 22), (6, 27), (17, 20), (-3, 20.5), (24, 14), (-23, 15), (-7, 29))
    ):
        sheet.stamp(_gem(_GEMS[index % 4], 2.6, index / 3), x, y)
    for x, y, size in ((-3.6, -4, 5), (13, 6, 3.4), (-20, 6, 3), (-15, 20.5, 3), (9, 21, 3.6)):
        sheet.stamp(glint(size, _SCALE), x, y)
    sheet.paint(0.6 * sheet.cast(sheet.cover(-sheet.disc(LEAF_RADIUS)), 1.3), (0.1, 0.03, 0))
    sheet.cut(sheet.cover(sheet.disc(LEAF_RADIUS + 0.5)))
    return sheet


def _flat_hoard() -> Sheet:
    sheet = Sheet(2 * LEAF_RADIUS + 2, 2 * LEAF_RADIUS + 2, 10)
    outlined(sheet, sheet.disc(LEAF_RADIUS), BLACK, YELLOW, 1)
    for row in range(2):
        for place in range(3 - row):
            x, y = (place - (2 - row) / 2) * 15, 26 - row * 8
            bar = sheet.polygon([(x - 5, y - 6.5), (x + 5, y - 6.5), (x + 7, y), (x - 7, y)])
            sheet.paint(sheet.cover(bar), YELLOW)
    return sheet


def _rays() -> Sheet:
    """The light that spills from the open door. It is soft, so the game may enlarge it."""
    sheet = Sheet(100, 100, 4)
    radius, angle = np.hypot(sheet.x, sheet.y), np.arctan2(sheet.y, sheet.x)
    beams = step(np.cos(angle * 18), -0.5, 0.9) * (0.75 + 0.25 * np.cos(angle * 9))
    sheet.paint(step(radius, 50, 20) * (0.22 + 0.6 * beams), (1, 0.72, 0.22))
    return sheet


def _aura() -> Sheet:
    """A soft light on the wall round the door."""
    sheet = Sheet(100, 100, 2)
    sheet.paint(0.9 * step(np.hypot(sheet.x, sheet.y), 50, 28), WHITE)
    return sheet


def _medal(stars: int, *, flat: bool) -> Sheet:
    """Bronze, silver and gold carry one, two and three stars."""
    sheet = Sheet(100, 100, 4.4)
    ribbon = ((0.1, 0.55, 0.35), (0.14, 0.4, 0.9), (0.85, 0.12, 0.16))[stars - 1]
    for way in (-1, 1):
        tail = [(4, 8), (24, 0), (39, 38), (27, 36), (19, 47)]
        depth = sheet.polygon([(way * x, y) for x, y in tail])
        if flat:
            outlined(sheet, depth, BLACK, WHITE, 2)
        else:
            sheet.raised(depth, dome(depth, 2), tinted(ribbon, 0.5 + sheet.y / 70), lift=1)
            sheet.paint(0.85 * sheet.cover(0.7 - abs(depth - 3)), (1, 0.95, 0.8))
    sheet.y += 9
    rim = sheet.disc(37) + 1.1 * np.cos(np.arctan2(sheet.y, sheet.x) * 24)
    places = (
        ((0, 1, 22),),
        ((-12.5, 1, 13.5), (12.5, 1, 13.5)),
        ((0, -11, 13), (-12.5, 9, 13), (12.5, 9, 13)),
    )
    marks = np.max([star(sheet, size, x, y) for x, y, size in places[stars - 1]], axis=0)
    if flat:
        outlined(sheet, rim, BLACK, YELLOW, 5)
        sheet.paint(sheet.cover(marks), YELLOW)
        return sheet
    field = step(sheet.disc(29.5), 0, 1.6)
    height = dome(rim, 3) - 1.8 * field + chamfer(marks, 20)
    shade = sheet.lit(height, (0.5, 0.5, 0.5), METAL)[..., 0] * (1.2 - sheet.y / 130)
    shade *= 1 - field * (1 - sheet.cover(marks)) * (1 - 0.72 * spun(sheet))
    bronze = ramp(
        shade, (0, (0.12, 0.04, 0.01)), (0.55, (0.78, 0.43, 0.22)), (1.1, (1, 0.88, 0.74))
    )
    silver = ramp(shade, (0, (0.07, 0.09, 0.14)), (0.55, (0.72, 0.77, 0.85)), (1, WHITE))
    sheet.paint(0.7 * sheet.cast(sheet.cover(rim), 1.6), BLACK)
    sheet.paint(sheet.cover(rim + 0.9), (0.1, 0.06, 0.03))
    sheet.paint(sheet.cover(rim), (bronze, silver, gilded(shade))[stars - 1])
    return sheet


def _prize_star(*, won: bool, flat: bool) -> Sheet:
    sheet = Sheet(100, 100, 2.6)
    depth = star(sheet, 44, 0, 3) + 3
    if flat:
        outlined(sheet, depth, YELLOW if won else BLACK, YELLOW if won else WHITE, 4)
    elif won:
        sheet.paint(sheet.cover(depth + 2), (0.3, 0.15, 0.01))
        gold(sheet, depth, chamfer(depth, 40) * 0.8, shade=1.25)
    else:
        outlined(sheet, depth, (0.07, 0.08, 0.11), (0.46, 0.51, 0.59), 3.5)
    return sheet


def bake() -> Baked:
    yield "lit/treasure.webp", _hoard()
    yield "flat/treasure.webp", _flat_hoard()
    yield "lit/rays.webp", _rays()
    yield "lit/aura.webp", _aura()
    for index, tilt in enumerate((1, 0.8, 0.5, 0.22)):
        yield f"lit/coin-{index}.webp", coin(1.4, 33, tilt, 0.5)
    for folder in ("lit", "flat"):
        flat = folder == "flat"
        for stars, name in enumerate(("bronze", "silver", "gold"), 1):
            yield f"{folder}/medal-{name}.webp", _medal(stars, flat=flat)
        yield f"{folder}/star-won.webp", _prize_star(won=True, flat=flat)
        yield f"{folder}/star-empty.webp", _prize_star(won=False, flat=flat)
