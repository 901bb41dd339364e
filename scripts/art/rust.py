"""Rust: creeping over a safe's door from its rim, and as a crust over the holes of a row's pins."""

import numpy as np

from scripts.art.metals import Baked
from scripts.art.relief import MATT, Field, Sheet, ramp, step

_SHADES = (
    (-2, (0.24, 0.1, 0.04)),
    (-0.6, (0.46, 0.21, 0.07)),
    (0.6, (0.68, 0.34, 0.11)),
    (2.2, (0.88, 0.6, 0.28)),
)
_PLAIN_ORANGE = (1, 0.67, 0.33)


def _flakes(sheet: Sheet) -> Field:
    colour = ramp(0.8 * sheet.noise(1.3, 1) + 0.55 * sheet.noise(0.3, 2), *_SHADES)
    return sheet.lit(0.1 * sheet.noise(0.45, 3), colour, MATT)


def _on_the_door(*, flat: bool) -> Sheet:
    sheet = Sheet(100, 100, 6)
    from_rim = sheet.disc(49)
    patches = 1.4 - from_rim / 6.5 + sheet.noise(3.2, 7) + 0.3 * sheet.noise(0.7, 5)
    if flat:
        sheet.paint(step(patches, 1.5, 1.58), _PLAIN_ORANGE)
    else:
        sheet.paint(0.4 * step(patches, -1.2, 0.4), _SHADES[2][1])
        sheet.paint(0.94 * step(patches, 0.1, 0.4), _flakes(sheet))
    sheet.cut(sheet.cover(from_rim))
    return sheet


def _crust() -> Sheet:
    sheet = Sheet(160, 24, 5)
    sheet.paint(np.ones_like(sheet.x), _flakes(sheet))
    return sheet


def bake() -> Baked:
    yield "lit/rust.webp", _on_the_door(flat=False)
    yield "flat/rust.webp", _on_the_door(flat=True)
    yield "lit/crust.webp", _crust()
