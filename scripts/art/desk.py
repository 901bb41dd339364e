"""The desk of Circle Diamond Square: its wood and paper, and the things that lie on it."""

import math
from collections.abc import Iterator

import numpy as np

from scripts.art.relief import (
    GLOSS,
    MATT,
    METAL,
    SATIN,
    Field,
    Paint,
    Sheet,
    around,
    chamfer,
    dome,
    step,
    tinted,
)

_BRASS = (0.86, 0.66, 0.28)
_IVORY = (0.97, 0.94, 0.85)
_KRAFT = (0.85, 0.7, 0.47)
_WAX = (0.68, 0.09, 0.1)
_SEAT_COLOURS = ((0.13, 0.27, 0.7), (0.6, 0.12, 0.42))
_WOOD_SHADES = 36  # Few enough to compress well.


def _wood() -> Sheet:
    """Two planks that tile. Growth rings are the contours of a slowly rolling field."""
    sheet = Sheet(1536, 640, 1)
    shade = np.zeros_like(sheet.x)
    for plank, side in enumerate((sheet.y < 0, sheet.y >= 0)):
        roll = sheet.noise((46, 230), plank) + 0.05 * sheet.noise((5, 40), plank + 2)
        rings = (2.3 * roll + sheet.y / 42) % 1
        late = step(rings, 0.35, 0.9) * (1 - step(rings, 0.9, 1))
        shade += side * (0.62 + 0.05 * plank - 0.2 * late + 0.05 * sheet.noise((30, 300), plank))
    pores = step(sheet.noise((0.6, 7), 5), 1.3, 2.6)
    shade += 0.04 * sheet.noise((0.8, 60), 4) - 0.17 * pores
    below_joint = sheet.y % 320
    shade += 0.12 * (abs(below_joint - 3) < 1) - 0.45 * (below_joint < 2)
    shade = np.round(shade * _WOOD_SHADES) / _WOOD_SHADES
    ramps = ((0.2, 0.62, 0.86), (0.09, 0.37, 0.62), (0.04, 0.19, 0.37))
    colour = np.dstack([np.interp(shade, (0, 0.6, 1), ramp) for ramp in ramps])
    sheet.paint(np.ones_like(shade), colour)
    return sheet


def _fibres() -> Sheet:
    """Laid over a flat colour, it makes paper of it."""
    sheet = Sheet(256, 256, 1)
    specks = sheet.noise(0.7) + 0.6 * sheet.noise((0.6, 4), 1) + 0.5 * sheet.noise(9, 2)
    sheet.paint(0.014 * (specks + 1.2).clip(0), (0.35, 0.25, 0.1))
    return sheet


def _wear() -> Sheet:
    """How much ink a rubber stamp leaves at each point."""
    sheet = Sheet(192, 192, 1)
    dry = step(sheet.noise(1.3) + 0.7 * sheet.noise(14, 1), 1.1, 2.8)
    sheet.paint(1 - 0.6 * dry, (1, 1, 1))
    return sheet


def _clip() -> Sheet:
    sheet = Sheet(132, 36, 5)
    brass = tinted(_BRASS, 1 + 0.025 * sheet.noise((0.15, 9)))
    lever = np.minimum(sheet.box(46, 22, 10, y=-5), -sheet.box(16, 4.5, 2.2, y=-10))
    sheet.raised(lever, dome(lever, 2.4), brass, METAL, 1.2)
    jaw = sheet.box(120, 15, 5, y=4)
    sheet.raised(jaw, dome(jaw, 6), brass, METAL, 1.8)
    for x in (-48, 48):
        rivet = sheet.disc(3, x, 4)
        sheet.raised(rivet, dome(rivet, 3), (0.95, 0.8, 0.45), METAL, 0.5)
    return sheet


def _turned(sheet: Sheet, profile: dict[float, float], colour: Paint, lift: float = 0) -> None:
    """Something made on a lathe, standing upright. The profile gives its radius at each height."""
    radius = np.interp(sheet.y, list(profile), list(profile.values()), 0, 0)
    height = np.sqrt((radius**2 - sheet.x**2).clip(0))
    sheet.raised(radius - abs(sheet.x) - 0.3, height, colour, GLOSS, lift)


def _stamp() -> Sheet:
    """A rubber stamp from the front. Its label, 40 units high, is centred 20 below the middle."""
    sheet = Sheet(96, 108, 5)
    rubber = sheet.box(76, 12, 2, y=41)
    sheet.raised(rubber, chamfer(rubber, 1.5), (0.45, 0.13, 0.1), MATT, 2.6)
    top = sheet.polygon([(-33, -13), (33, -13), (40, -2), (-40, -2)]) + 1
    beech = tinted((0.85, 0.62, 0.35), 1 + 0.05 * sheet.noise((0.35, 14)))
    sheet.raised(top, dome(top, 1.5), beech * 1.12, SATIN, 2)
    block = sheet.box(84, 48, 4.5, y=20)
    sheet.raised(block, dome(block, 3.2), beech * 0.92, SATIN, 1.4)
    knob = {-37 - 14 * math.cos(a): 17 * math.sin(a) for a in np.linspace(0, 2.6, 90)}
    neck = {-21: 6.2, -17: 6.4, -13: 9.0}
    _turned(sheet, knob | neck, (0.34, 0.11, 0.07), 1.6)
    collar = sheet.box(24, 6.5, 2.5, y=-10.5)
    sheet.raised(collar, dome(collar, 3), _BRASS, METAL, 0.8)
    frame = sheet.box(62, 42, 5, y=20)
    sheet.raised(frame, dome(frame, 1.4), _BRASS, METAL, 0.5)
    sheet.sunk(frame - 1.8, _IVORY, 0.7, 0.4)
    return sheet


def _wax(sheet: Sheet, radius: float, x: float = 0) -> Field:
    """Pour a seal, and give the outline of the hollow that was pressed into it."""
    angle = np.arctan2(sheet.y, sheet.x - x)
    wobble = 0.04 * np.sin(5 * angle + 1) + 0.03 * np.sin(8 * angle) + 0.02 * np.sin(3 * angle)
    blob, hollow = sheet.disc(radius, x) + radius * wobble, sheet.disc(radius * 0.72, x)
    height = dome(blob, radius * 0.2) - radius * 0.1 * step(hollow, 0, radius * 0.08)
    sheet.raised(blob, height, tinted(_WAX, 1 - 0.15 * sheet.cover(hollow)), GLOSS, radius / 13)
    return hollow


def _seal() -> Sheet:
    """It stands for one hidden digit."""
    sheet = Sheet(48, 48, 5)
    _wax(sheet, 20)
    hook = [(5.2 * math.sin(a), -4.6 - 4.6 * math.cos(a)) for a in np.linspace(-1.3, 2.3, 14)]
    mark = np.maximum(sheet.line([*hook, (0.6, 0.8), (0, 3)], 3.4), sheet.disc(2.1, y=8.4))
    sheet.raised(mark, dome(mark, 1.4), (1, 0.9, 0.72), SATIN, 0.6)
    return sheet


def _flap() -> Sheet:
    """The end of the envelope, sealed with the three shapes."""
    sheet = Sheet(104, 100, 5)
    flap = sheet.polygon([(-60, -45), (-44, -45), (14, -8), (14, 8), (-44, 45), (-60, 45)]) + 4
    sheet.paint(0.35 * sheet.blur(sheet.cover(flap), 0.7), (0.25, 0.14, 0.04))
    sheet.raised(
        flap, chamfer(flap, 0.8), tinted(_KRAFT, 0.92 + 0.012 * sheet.noise(0.3)), MATT, 1.5
    )
    _wax(sheet, 29, 8)
    diamond = sheet.polygon([(8 + x, y - 9) for x, y in around(4, 8)])
    circle = 1.4 - abs(sheet.disc(5.2, 16.5, 6))
    shapes = np.maximum.reduce([sheet.box(11.5, 11.5, 1, -0.5, 6), diamond, circle])
    sheet.raised(shapes, dome(shapes, 1.2), _BRASS, METAL, 0.6)
    return sheet


def _key() -> Sheet:
    """A typewriter's key."""
    sheet = Sheet(64, 64, 5)
    rim = sheet.disc(27.5, y=-1)
    sheet.raised(rim, dome(rim, 4), _BRASS, METAL, 2)
    sheet.sunk(rim - 4, tinted(_IVORY, 1 + 0.0012 * sheet.y), 1.2, 0.45)
    return sheet


def _knob() -> Sheet:
    sheet = Sheet(128, 128, 4)
    ridges = np.sin(36 * np.arctan2(sheet.y, sheet.x))
    rim = sheet.disc(57) + 0.7 * ridges
    knurl = dome(rim, 7) + 0.9 * ridges * (1 - step(rim, 4, 8))
    sheet.raised(rim, knurl, tinted(_BRASS, 1 + 0.02 * sheet.noise((0.15, 6))), METAL, 2.6)
    sheet.sunk(sheet.disc(33), (0.3, 0.2, 0.08), 1.5)
    button = sheet.disc(30.5)
    sheet.raised(button, dome(button, 4), _IVORY, SATIN, 1)
    return sheet


def _tack() -> Sheet:
    sheet = Sheet(20, 20, 6)
    head = sheet.disc(6.5)
    sheet.raised(head, 0.7 * dome(head, 6.5), _BRASS, METAL, 1.3)
    return sheet


def _pen(colour: Paint) -> Sheet:
    """A fountain pen whose point is at the top left corner of the picture, 2 units in."""
    sheet = Sheet(150, 84, 4)

    def along(distance: float, aside: float = 0) -> tuple[float, float]:
        return -73 + 0.9 * distance - 0.436 * aside, -40 + 0.436 * distance + 0.9 * aside

    def tube(start: float, end: float, width: float) -> Field:
        return sheet.line([along(start), along(end)], width)

    nib = sheet.polygon([along(0), along(16, -5), along(27, -3), along(27, 3), along(16, 5)])
    grip, barrel = tube(28, 48, 10), tube(54, 146, 13)
    sheet.paint(0.4 * sheet.cast(sheet.cover(np.maximum.reduce([nib, grip, barrel])), 3), (0, 0, 0))
    sheet.raised(nib, dome(nib, 4), _BRASS, METAL)
    sheet.paint(sheet.cover(np.maximum(tube(1, 14, 0.5), sheet.disc(1, *along(14)))), (0.2, 0.1, 0))
    sheet.raised(grip, dome(grip, 5), (0.1, 0.1, 0.12), GLOSS)
    sheet.raised(barrel, dome(barrel, 6.5), colour, GLOSS)
    for place in (55, 104, 108):
        band = np.minimum(barrel + 0.3, sheet.line([along(place, -9), along(place, 9)], 2.2))
        sheet.raised(band, dome(barrel, 6.5), _BRASS, METAL)
    clasp = tube(114, 144, 2.8)
    sheet.raised(clasp, dome(clasp, 1.4), _BRASS, METAL, 0.7)
    return sheet


def _rosette(colour: Paint) -> Sheet:
    sheet = Sheet(84, 112, 5)
    for side in (-1, 1):
        corners = [(0, -10), (20, -14), (33, 44), (20, 38), (11, 50)]
        tail = sheet.polygon([(side * x, y) for x, y in corners])
        sheet.raised(tail, dome(tail, 3), colour, SATIN, 1.6)
        sheet.paint(sheet.cover(0.5 - abs(tail - 2.4)), _BRASS)
    angle = np.arctan2(sheet.y + 16, sheet.x)
    for radius, folds, cloth in ((36, 22, colour), (28, 18, _IVORY)):
        pleats = np.sin(folds * angle)
        ruff = sheet.disc(radius, y=-16) + 1.2 * pleats
        sheet.raised(ruff, dome(ruff, 2) + 1.1 * pleats, cloth, SATIN, 1.4)
    medal = sheet.disc(20, y=-16)
    sheet.raised(medal, dome(medal, 3), _BRASS, METAL, 1.2)
    star = sheet.polygon([(x, y - 15.5) for x, y in around(10, 15, 6.4)])
    sheet.raised(star, chamfer(star, 8), (1, 0.84, 0.4), METAL, 0.8)
    return sheet


def bake() -> Iterator[tuple[str, Sheet]]:
    for make in (_wood, _fibres, _wear, _clip, _stamp, _seal, _flap, _key, _knob, _tack):
        yield f"desk/{make.__name__.lstrip('_')}.png", make()
    for seat, colour in enumerate(_SEAT_COLOURS):
        yield f"desk/pen-{seat}.png", _pen(colour)
        yield f"desk/rosette-{seat}.png", _rosette(colour)
