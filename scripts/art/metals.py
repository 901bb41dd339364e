"""The colours and fittings that the vault's pictures share."""

from collections.abc import Iterator

import numpy as np

from scripts.art.relief import METAL, Field, Sheet, dome, ramp, step

Baked = Iterator[tuple[str, Sheet]]

BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)
STEEL = (0.56, 0.61, 0.68)
BRASS = (0.90, 0.65, 0.24)
YELLOW = (1.0, 0.92, 0.0)


def gilded(shade: Field) -> Field:
    """Gold is brown in shadow and pale in light, where a plain tint would go grey."""
    return ramp(
        shade,
        (0.0, (0.16, 0.06, 0.0)),
        (0.25, (0.52, 0.27, 0.03)),
        (0.5, (0.92, 0.64, 0.16)),
        (0.75, (1.0, 0.86, 0.42)),
        (1.1, (1.0, 1.0, 0.9)),
    )


def gold(
    sheet: Sheet, depth: Field, height: Field, lift: float = 0, shade: Field | float = 1
) -> None:
    cover = sheet.cover(depth)
    if lift:
        sheet.paint(0.6 * sheet.cast(cover, lift), BLACK)
    sheet.paint(cover, gilded(sheet.lit(height, (0.5, 0.5, 0.5), METAL)[..., 0] * shade))


def spun(sheet: Sheet) -> Field:
    """The shine of metal turned on a lathe: fine rings, and bright spokes towards the light."""
    radius, angle = np.hypot(sheet.x, sheet.y), np.arctan2(sheet.y, sheet.x)
    rings = np.interp(radius * 7, np.arange(600), np.random.default_rng(1).normal(size=600))
    spokes = np.cos(angle - 0.95) ** 10 + 0.45 * np.cos(angle + 0.62) ** 16
    return np.asarray(0.8 + 0.3 * spokes * (1 + 0.07 * rings) + 0.009 * rings - sheet.y / 420)


def screw(radius: float, scale: float, turn: float) -> Sheet:
    sheet = Sheet(4 * radius, 4 * radius, scale)
    sheet.sunk(sheet.disc(radius * 1.2), (0.03, 0.03, 0.04), radius / 3)
    head, (x, y) = sheet.disc(radius), (radius * np.cos(turn), radius * np.sin(turn))
    slot = step(sheet.line([(-x, -y), (x, y)], radius * 0.34), -radius / 20, radius / 10)
    sheet.raised(head, dome(head, radius) * 0.55 - slot * radius / 6, STEEL, METAL)
    sheet.paint(slot * sheet.cover(head) * 0.8, BLACK)
    return sheet


def outlined(
    sheet: Sheet, depth: Field, fill: tuple[float, ...], edge: tuple[float, ...], width: float
) -> None:
    """How high contrast draws everything."""
    sheet.paint(sheet.cover(depth), edge)
    sheet.paint(sheet.cover(depth - width), fill)
