"""The safecracker robot: one body, and a face for each mood that is laid over its visor."""

from collections.abc import Iterator

import numpy as np

from scripts.art.relief import (
    GLOSS,
    MATT,
    METAL,
    Field,
    FlatSheet,
    Sheet,
    curve,
    dome,
    step,
    tinted,
)

_SIDE, _SCALE = 160, 4
_STEEL, _DARK, _BRASS = (0.62, 0.68, 0.76), (0.16, 0.18, 0.24), (0.92, 0.68, 0.22)
_WOOL, _VISOR = (0.78, 0.2, 0.2), (0.02, 0.035, 0.06)
_GREEN, _AMBER = (0.35, 1.0, 0.72), (1.0, 0.76, 0.25)


def _solid(
    sheet: Sheet, depth: Field, bevel: float, colour: tuple[float, ...], lift: float = 1.5
) -> None:
    sheet.raised(depth, dome(depth, bevel), colour, METAL, lift)


def _trunk(sheet: Sheet) -> None:
    """A burglar's striped jumper. One claw holds a stethoscope up to the door."""
    for arm in (curve((-30, 44), (-62, 66), (-62, 34)), curve((30, 44), (58, 48), (54, 68))):
        tube = sheet.line(arm, 12)
        sheet.raised(tube, dome(tube, 6) + 0.4 * np.sin(1.6 * (sheet.x + sheet.y)), _STEEL, METAL)
    _solid(sheet, sheet.box(24, 18, 3, y=27), 9, _DARK, 0)
    chest = sheet.box(72, 48, 17, y=54)
    stripe = step(np.sin((sheet.y - sheet.x**2 / -420) * 0.5), -0.12, 0.12)
    knit = dome(chest, 17) + 0.07 * np.sin(3 * sheet.x)
    sheet.raised(chest, knit, tinted((1, 0.98, 0.94), 0.13 + 0.74 * stripe), MATT, 1.5)
    hose = [
        *curve((44, -4), (52, 34), (0, 50)),
        *curve((0, 50), (-50, 78), (-64, 26))[1:],
    ]
    for points in (hose, curve((-44, -4), (-52, 34), (0, 50))):
        tube = sheet.line(points, 3.4)
        sheet.raised(tube, dome(tube, 1.7), (0.1, 0.55, 0.6), GLOSS, 1)
    _solid(sheet, sheet.disc(4, 0, 50), 3, _BRASS, 1)
    _solid(sheet, sheet.disc(12, -65, 21), 3, _BRASS)
    sheet.sunk(sheet.disc(7.5, -65, 21), (0.85, 0.88, 0.92), 1.5, 0.5)
    for x, y in ((-63, 35), (54, 69)):
        _solid(sheet, sheet.disc(8.5, x, y), 8, _DARK, 1)


def _head(sheet: Sheet) -> None:
    for x in (-46, 46):
        _solid(sheet, sheet.box(13, 25, 5, x, -10), 5, _BRASS)
    skull = sheet.box(86, 68, 20, y=-10)
    sheet.raised(
        skull, dome(skull, 11), tinted(_STEEL, 1 + 0.025 * sheet.noise((0.2, 8))), METAL, 2.5
    )
    sheet.sunk(sheet.box(70, 46, 14, y=-7), _VISOR, 2)
    for x in (-29, 29):
        _solid(sheet, sheet.disc(1.7, x, 19), 1.7, _BRASS, 0.4)
    crown = np.minimum(sheet.box(80, 66, 31, y=-33), -36 - sheet.y)
    ribs = 0.35 * np.sin(1.3 * sheet.x)
    sheet.raised(crown, dome(sheet.box(80, 66, 31, y=-33), 20) + ribs / 2, _WOOL, MATT)
    brim = sheet.box(91, 14, 6, y=-39)
    sheet.raised(brim, dome(brim, 5) + ribs, _WOOL, MATT, 1.5)
    bulb = sheet.disc(7, 0, -70)
    sheet.raised(bulb, dome(bulb, 7), _AMBER, GLOSS, 0.8)


def _body(sheet: Sheet) -> Sheet:
    _trunk(sheet)
    _head(sheet)
    return sheet


def _faces(sheet: Sheet) -> dict[str, tuple[tuple[float, ...], list[Field]]]:
    def eye(x: float, lid: float, slope: float = 0, y: float = -13) -> Field:
        """Open below a lid, which may slant."""
        return np.minimum(sheet.box(14, 17, 6.5, x, y), sheet.y - y - lid - slope * (sheet.x - x))

    def stroke(*points: tuple[float, float]) -> Field:
        return sheet.line(curve(*points), 3.2)

    def ring(radius: float, x: float, y: float) -> Field:
        return np.asarray(1.5 - abs(sheet.disc(radius, x, y)))

    grin = np.minimum(sheet.disc(14, 0, -2), sheet.y - 1)
    wobble = sheet.line([(x, 7 + 1.7 * np.sin(0.8 * x)) for x in range(-12, 13)], 2.8)
    return {
        "smug": (
            _GREEN,
            [eye(-16, -2, 0.25), eye(16, -2, -0.25), stroke((-11, 6), (4, 12), (14, 2))],
        ),
        "thinking": (
            _GREEN,
            [
                stroke((-23, -12), (-16, -8), (-9, -12)),
                eye(16, -9),
                stroke((-4, 7), (1, 6), (7, 6)),
            ],
        ),
        "pleased": (
            _GREEN,
            [*(stroke((x - 7, -10), (x, -25), (x + 7, -10)) for x in (-16, 16)), grin],
        ),
        "worried": (_AMBER, [eye(-16, -4, -0.5), eye(16, -4, 0.5), wobble]),
        "amazed": (
            _AMBER,
            [
                *(ring(8, x, -14) for x in (-17, 17)),
                *(sheet.disc(2.5, x, -14) for x in (-17, 17)),
                ring(4.5, 0, 6),
            ],
        ),
    }


def bake() -> Iterator[tuple[str, Sheet]]:
    yield "robot/body.png", _body(Sheet(_SIDE, _SIDE, _SCALE))
    yield "robot/flat-body.png", _body(FlatSheet(_SIDE, _SIDE, _SCALE))
    for mood, (colour, parts) in _faces(Sheet(_SIDE, _SIDE, _SCALE)).items():
        sheet = Sheet(_SIDE, _SIDE, _SCALE)
        lit = sheet.cover(np.maximum.reduce(parts))
        sheet.paint(0.7 * sheet.blur(lit, 2.2), colour)
        sheet.paint(lit, colour)
        yield f"robot/{mood}.png", sheet
        flat = Sheet(_SIDE, _SIDE, _SCALE)
        flat.paint(lit, colour)
        yield f"robot/flat-{mood}.png", flat
