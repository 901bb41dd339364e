"""The vault's door, in parts. Its frame is 100 units across; the game tints the grey parts."""

import math

import numpy as np

from game.ui.vault.plan import BOLT_SIDE, BOLT_TURNS, FRAME_SIDE, LAMP_RADII, LEAF_RADIUS
from scripts.art.metals import BLACK, WHITE, YELLOW, Baked, gilded, gold, outlined, screw, spun
from scripts.art.relief import METAL, Field, Sheet, around, chamfer, dome, step, tinted

_SCALE = 13
_GUNMETAL = (0.3, 0.34, 0.41)
_GREY = (0.9, 0.9, 0.9)


def _band(sheet: Sheet, inner: float, outer: float) -> Field:
    return np.asarray((outer - inner) / 2 - abs(sheet.disc((inner + outer) / 2)))


def _spoke(
    sheet: Sheet, turn: float, start: float, end: float, width: float, radius: float
) -> Field:
    """A rounded box that points away from the middle, `turn` of a circle from the top."""
    sin, cos = math.sin(turn * math.tau), math.cos(turn * math.tau)
    along = abs(sheet.x * sin - sheet.y * cos - (start + end) / 2) - (end - start) / 2 + radius
    aside = abs(sheet.x * cos + sheet.y * sin) - width / 2 + radius
    outside = np.hypot(along.clip(0), aside.clip(0))
    return np.asarray(radius - outside - np.maximum(along, aside).clip(None, 0))


def _frame() -> Sheet:
    sheet, (inner, outer) = Sheet(FRAME_SIDE, FRAME_SIDE, _SCALE), LAMP_RADII
    sheet.paint(0.75 * sheet.cast(sheet.cover(sheet.disc(50)), 1.1), BLACK)
    ring, shine = _band(sheet, outer, 50), spun(sheet)
    sheet.paint(sheet.cover(sheet.disc(50.15)), (0.01, 0.015, 0.02))
    sheet.sunk(_band(sheet, inner - 1, outer + 0.3), (0.035, 0.045, 0.06), 1)
    sheet.raised(ring, dome(ring, 1.1), tinted(_GUNMETAL, shine), METAL)
    for index, (x, y) in enumerate(around(24, (outer + 50) / 2, turn=0.5)):
        sheet.stamp(screw(0.85, _SCALE, index * 2.4), x, y)
    jamb = _band(sheet, LEAF_RADIUS + 0.3, inner)
    sheet.raised(jamb, dome(jamb, 0.9), tinted(_GUNMETAL, shine * 1.15), METAL)
    for radius in (outer, inner):
        trim = _band(sheet, radius - 0.3, radius + 0.3)
        gold(sheet, trim, dome(trim, 0.3) * 0.7, shade=shine)
    keeps = np.max([_spoke(sheet, turn, 30, inner - 0.7, 4.6, 0.8) for turn in BOLT_TURNS], axis=0)
    sheet.sunk(np.minimum(keeps, jamb + 0.3), (0.03, 0.03, 0.04), 0.4)
    return sheet


def _leaf() -> Sheet:
    sheet = Sheet(2 * LEAF_RADIUS, 2 * LEAF_RADIUS, _SCALE)
    rim, shine = sheet.disc(LEAF_RADIUS - 0.1), spun(sheet)
    sheet.raised(rim, dome(rim, 1.5), tinted(_GREY, shine**1.5 * 0.86), METAL)
    slots = np.max([_spoke(sheet, turn, 25, 40, 4.6, 1) for turn in BOLT_TURNS], axis=0)
    sheet.sunk(np.minimum(slots, rim), (0.13, 0.13, 0.13), 0.7)
    rivets = np.max([sheet.disc(0.85, *at) for at in around(12, 30.6, turn=0.5)], axis=0)
    sheet.raised(rivets, dome(rivets, 0.85), _GREY, METAL, 0.3)
    # A dial's graduations round the raised middle.
    boss, angle = sheet.disc(26.6), np.arctan2(sheet.y, sheet.x) / math.tau
    sheet.raised(boss, chamfer(boss, 1.0), tinted(_GREY, shine * 1.04), METAL, 0.8)
    for count, start in ((120, 24.2), (24, 23.3)):
        tick = 0.11 - abs((angle * count + 0.5) % 1 - 0.5) * math.tau * 24.5 / count
        sheet.paint(0.55 * sheet.cover(np.minimum(tick, _band(sheet, start, 25.2))), BLACK)
    sheet.cut(sheet.cover(rim))
    return sheet


def _back() -> Sheet:
    """The works, which are only seen aslant."""
    sheet = Sheet(2 * LEAF_RADIUS, 2 * LEAF_RADIUS, 7)
    rim, shine = sheet.disc(LEAF_RADIUS - 0.1), spun(sheet)
    sheet.raised(rim, dome(rim, 2), tinted(_GUNMETAL, shine * 1.9), METAL)
    sheet.sunk(sheet.disc(28), tinted((0.17, 0.17, 0.2), shine), 2)
    rods = np.max([_spoke(sheet, turn, 6, 33, 3.2, 1) for turn in BOLT_TURNS], axis=0)
    gold(sheet, rods, dome(rods, 1.6), 0.8)
    teeth = step(np.cos(np.arctan2(sheet.y, sheet.x) * 16), -0.4, 0.4)
    gear = np.minimum(sheet.disc(13) + 2.2 * teeth, -sheet.disc(4))
    sheet.raised(gear, dome(gear, 1.2), tinted(_GUNMETAL, shine * 2.4), METAL, 1)
    sheet.cut(sheet.cover(rim))
    return sheet


def _edge() -> Sheet:
    """The door's thickness, with the ends of its bolts. It changes only from top to bottom."""
    sheet = Sheet(2 * LEAF_RADIUS, 2 * LEAF_RADIUS, 7)
    up = sheet.y / LEAF_RADIUS
    shade = 0.5 + 1.3 * np.exp(-(((up + 0.35) / 0.3) ** 2)) + 0.35 * (1 - up**2)
    rim = sheet.disc(LEAF_RADIUS - 0.1)
    sheet.paint(sheet.cover(rim), tinted(_GUNMETAL, shade))
    for y in (-26, -14, 0, 14, 26):
        across = (sheet.y - y) / (2.6 - abs(y) / 26)
        bolt = gilded(0.25 + 0.7 * np.exp(-(((across + 0.35) / 0.6) ** 2)))
        sheet.paint(sheet.cover(np.minimum(1 - abs(across), rim)), bolt)
    return sheet


def _bolt(turn: float, *, flat: bool) -> Sheet:
    sheet = Sheet(BOLT_SIDE, BOLT_SIDE, _SCALE)
    bar = _spoke(sheet, turn, -3.6, 3.6, 3.6, 0.9)
    if flat:
        sheet.paint(sheet.cover(bar), WHITE)
        return sheet
    barrel = dome(_spoke(sheet, turn, -9, 9, 3.6, 0), 1.8)
    groove = step(_spoke(sheet, turn, -1.9, -1.3, 9, 0), -0.1, 0.2)
    gold(sheet, bar, np.minimum(barrel, 2 * dome(bar, 0.9)) - 0.25 * groove, 0.45)
    return sheet


def _wheel(*, flat: bool) -> Sheet:
    sheet = Sheet(100, 100, 4)
    hub = sheet.disc(16)
    arms = np.max([sheet.line([(0, 0), at], 8.5) for at in around(5, 38)], axis=0)
    knobs = np.max([sheet.disc(8, *at) for at in around(5, 38)], axis=0)
    if flat:
        sheet.paint(sheet.cover(np.max([hub, arms, knobs], axis=0)), YELLOW)
        return sheet
    for part, width in ((arms, 4.2), (knobs, 8), (hub, 5), (sheet.disc(8), 8)):
        sheet.paint(sheet.cover(part + 0.7), (0.14, 0.07, 0.01))
        gold(sheet, part, dome(part, width), 1.5)
    return sheet


def _flat(side: float, *rings: tuple[float, float]) -> Sheet:
    sheet = Sheet(side, side, 10)
    for radius, width in rings:
        outlined(sheet, sheet.disc(radius), BLACK, WHITE, width)
    return sheet


def bake() -> Baked:
    yield "lit/frame.webp", _frame()
    yield "lit/leaf.webp", _leaf()
    yield "lit/back.webp", _back()
    yield "lit/edge.webp", _edge()
    yield "flat/frame.webp", _flat(FRAME_SIDE, (LAMP_RADII[1] + 1.5, 0.8), (LAMP_RADII[0], 0.5))
    yield "flat/leaf.webp", _flat(2 * LEAF_RADIUS, (LEAF_RADIUS - 0.1, 0.8))
    yield "flat/back.webp", _flat(2 * LEAF_RADIUS, (LEAF_RADIUS - 0.1, 2))
    yield "flat/edge.webp", _flat(2 * LEAF_RADIUS, (LEAF_RADIUS - 0.1, 2))
    for folder in ("lit", "flat"):
        yield f"{folder}/wheel.webp", _wheel(flat=folder == "flat")
        for index, turn in enumerate(BOLT_TURNS):
            yield f"{folder}/bolt-{index}.webp", _bolt(turn, flat=folder == "flat")
