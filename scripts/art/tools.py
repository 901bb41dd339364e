"""A Heist's tools, and the sack that the robot carries off."""

from collections.abc import Callable

import numpy as np

from scripts.art.metals import BRASS, WHITE, Baked, spun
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
    chamfer,
    curve,
    dome,
    step,
    tinted,
)
from scripts.art.treasure import coin, star

_SIDE, _SCALE = 104, 6
_CHROME, _RUBBER = (0.72, 0.77, 0.85), (0.2, 0.22, 0.28)
_RED, _TEAL, _AMBER = (0.86, 0.17, 0.15), (0.08, 0.66, 0.68), (1.0, 0.72, 0.12)
_HESSIAN, _STAMP, _BEAM = (0.8, 0.6, 0.34), (0.25, 0.12, 0.03), (1.0, 0.93, 0.6)


def _part(
    sheet: Sheet,
    depth: Field,
    bevel: float,
    colour: Paint,
    finish: Finish = METAL,
    relief: Field | float = 0,
) -> None:
    height = sheet.blur(dome(depth, bevel), bevel / 10) + relief
    sheet.raised(depth, height, colour, finish, min(1.2, bevel / 2))


def _barrel(sheet: Sheet, depth: Field, radius: Field | float, y: float = 0) -> Field:
    """The height of something turned on a lathe, lying along `y`."""
    round_ = np.sqrt((radius**2 - (sheet.y - y) ** 2).clip(0))
    return np.asarray(round_ + dome(depth, 1))


def _stethoscope(sheet: Sheet) -> None:
    hose = [
        *curve((-19, 10), (-21, 44), (4, 44)),
        *curve((4, 44), (30, 44), (28, 16))[1:],
    ]
    _part(sheet, sheet.line(hose, 6.5), 3.2, _TEAL, GLOSS)
    for side in (-1, 1):
        tube = [
            *curve((-19 + 8 * side, -43), (-19 + 25 * side, -45), (-19 + 22 * side, -27)),
            *curve((-19 + 22 * side, -27), (-19 + 20 * side, -16), (-19 + 16 * side, -8))[1:],
        ]
        _part(sheet, sheet.line(tube, 4), 2, _CHROME)
        _part(sheet, sheet.oval(5.5, 4.6, -19 + 8 * side, -43), 4.5, (0.94, 0.9, 0.82), GLOSS)
    fork = sheet.line(curve((-36, -10), (-19, 22), (-2, -10)), 7)
    _part(sheet, np.maximum(fork, sheet.line([(-19, 7), (-19, 14)], 7)), 3.4, _TEAL, GLOSS)
    _part(sheet, sheet.box(8.5, 14, 2, 28, 21), 4, _CHROME)
    sheet.x = sheet.x - 28
    _part(sheet, sheet.disc(19), 4.5, BRASS)
    face = sheet.disc(13.5)
    sheet.sunk(face + 1, _RUBBER, 1)
    sheet.raised(face, dome(face, 1), tinted(_CHROME, 1.15 * spun(sheet)), SATIN)
    _part(sheet, sheet.disc(4), 4, BRASS)


def _torch(sheet: Sheet) -> None:
    half = 0.5**0.5
    sheet.x, sheet.y = (sheet.x - sheet.y) * half, (sheet.x + sheet.y) * half
    if isinstance(sheet, FlatSheet):
        for y in (-1, 0, 1):
            sheet.paint(sheet.cover(sheet.line([(34, 11 * y), (46, 17 * y)], 3)), WHITE)
    else:
        cone = step(15 + (sheet.x - 24) * 0.42 - abs(sheet.y), -1, 4) * (sheet.x > 24)
        sheet.paint(cone * step(np.hypot(sheet.x, 1.25 * sheet.y), 57, 24), _BEAM)
    _part(sheet, 1.4 - abs(sheet.disc(5, -55, 0)), 1.4, _CHROME)
    _part(sheet, sheet.box(11, 8, 2.5, -10, -10), 2.5, _RUBBER, GLOSS)
    grip = sheet.box(54, 20, 2, -22)
    knurl = 0.16 * np.sin(2.2 * (sheet.x + sheet.y)) * np.sin(2.2 * (sheet.x - sheet.y))
    knurl *= sheet.cover(sheet.box(22, 30, 0, -31))
    sheet.raised(grip, _barrel(sheet, grip, 10.2) + knurl, _RED, GLOSS, 1.2)
    radius = 10.5 + 7 * step(sheet.x, 3, 19)
    head = np.minimum(radius - abs(sheet.y), 11 - abs(sheet.x - 12))
    sheet.raised(head, _barrel(sheet, head, radius + 0.2), _CHROME, METAL, 1)
    sheet.raised(sheet.oval(5, 16, 26), dome(sheet.oval(5, 16, 26), 1), (1, 1, 0.9), SATIN)
    for x, length, across in ((-49, 7, 22), (2, 4, 23), (23, 7, 38)):
        band = sheet.box(length, across, 2, x)
        sheet.raised(band, _barrel(sheet, band, across / 2 + 0.2), BRASS, METAL, 0.8)


def _drill(sheet: Sheet) -> None:
    sheet.x, sheet.y = sheet.x - sheet.y * 0.14, sheet.y + sheet.x * 0.14
    bit = sheet.polygon([(26, -23.8), (48, -23.8), (52.5, -21), (48, -18.2), (26, -18.2)])
    flutes = 0.7 * np.sin(1.2 * (sheet.x + sheet.y))
    sheet.raised(bit, _barrel(sheet, bit, 3, -21) + flutes, _CHROME, METAL, 0.6)
    chuck = sheet.polygon([(12, -30), (24, -30), (31, -25), (31, -17), (24, -12), (12, -12)])
    ridges = 0.25 * np.sin(2.4 * sheet.y) * (sheet.x < 24)
    sheet.raised(chuck, _barrel(sheet, chuck, 9.2, -21) + ridges, _CHROME, METAL, 1)
    _part(sheet, sheet.line(curve((-4, -8), (-7, -1), (-3, 4)), 6), 2.5, _RED, GLOSS)
    handle = sheet.line([(-17, -10), (-23, 28)], 19)
    _part(sheet, handle, 8, _AMBER, GLOSS)
    grip = np.minimum(handle + 0.4, sheet.box(60, 27, 0, -20, 13))
    sheet.raised(grip, dome(handle, 8) + 0.3 * np.sin(1.3 * sheet.y), _RUBBER, SATIN)
    _part(sheet, sheet.box(42, 12, 3, -16, 38), 3, _RUBBER, SATIN)
    _part(sheet, sheet.box(38, 9, 4, -17, 31), 4, _AMBER, GLOSS)
    for x in (-8, -3, 2):
        sheet.paint(sheet.cover(sheet.disc(1.5, x - 2, 39.5)), (0.35, 1, 0.72))
    collar = sheet.box(9, 23, 2, 12, -21)
    sheet.raised(collar, _barrel(sheet, collar, 11.7, -21), _RUBBER, METAL, 1)
    _part(sheet, sheet.box(54, 31, 11, -16, -21), 13, _AMBER, GLOSS)
    for x in (-35, -30, -25):
        sheet.sunk(sheet.line([(x + 1, -27), (x - 1, -15)], 2.4), (0.1, 0.06, 0.02), 0.8)
    _part(sheet, sheet.box(21, 12, 5, -7, -21), 1.5, _RUBBER, SATIN)
    bolt = [(-15, -22), (-6, -25), (-7, -22), (1, -20), (-8, -17), (-7, -20)]
    sheet.paint(sheet.cover(sheet.polygon(bolt)), _AMBER)


def _bag(sheet: Sheet) -> None:
    weave = np.sin(3.4 * sheet.x) * np.sin(3.4 * sheet.y)
    cloth = tinted(_HESSIAN, 1 + 0.045 * weave + 0.025 * sheet.noise(0.5) - sheet.y / 300)
    folds = np.sin(9 * np.arctan2(sheet.x, abs(sheet.y + 24) + 7))
    frill = sheet.polygon(
        [(-8, -24), (-19, -43), (-8, -40), (0, -45), (8, -40), (19, -43), (8, -24)]
    )
    _part(sheet, frill + 2.5, 4, cloth, MATT, 1.3 * folds)
    shoulders = sheet.polygon([(-6, -24), (6, -24), (31, 6), (-31, 6)]) + 4
    belly = sheet.blur(np.maximum(shoulders, sheet.box(80, 56, 25, 0, 19)), 3)
    _part(sheet, belly, 24, cloth, MATT, 1.5 * folds * step(sheet.y, 8, -18))
    twist = 0.35 * np.sin(1.7 * (sheet.x + sheet.y))
    for cord in (
        curve((9, -24), (23, -26), (27, -14)),
        curve((9, -24), (18, -18), (17, -8)),
        curve((-11, -25), (0, -21), (11, -25)),
    ):
        _part(sheet, sheet.line(cord, 4.6), 2.3, _RED, SATIN, twist)
    if not isinstance(sheet, FlatSheet):
        for x, y, tilt in ((-36, 44, 0.5), (-34, 40, 0.5), (36, 44, 0.5), (39, 34, 0.95)):
            sheet.stamp(coin(_SCALE, 8.5, tilt, 0), x, y)


def _swag(sheet: Sheet) -> None:
    _bag(sheet)
    mark = star(sheet, 18, 0, 19)
    sheet.raised(mark, chamfer(mark, 9), BRASS, METAL, 1)


def _sack(sheet: Sheet) -> None:
    _bag(sheet)
    _part(sheet, sheet.disc(21, 0, 19), 3, _AMBER)
    two = [*curve((2, 13), (3, 8), (8, 8)), *curve((8, 8), (19, 11), (2, 29))[1:], (13, 29)]
    for stroke in ([(-14, 15), (-5, 25)], [(-5, 15), (-14, 25)], two):
        sheet.sunk(sheet.line(stroke, 4), _STAMP, 1)


_PICTURES: dict[str, Callable[[Sheet], None]] = {
    "stethoscope": _stethoscope,
    "torch": _torch,
    "drill": _drill,
    "sack": _sack,
    "swag": _swag,
}


def bake() -> Baked:
    for folder, kind in (("lit", Sheet), ("flat", FlatSheet)):
        for name, draw in _PICTURES.items():
            sheet = kind(_SIDE, _SIDE, _SCALE)
            draw(sheet)
            yield f"tools/{name}-{folder}.webp", sheet
