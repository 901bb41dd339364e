"""The plates, wells, displays and keys that the game slices in nine, and the wall behind them."""

import numpy as np

from game.ui.art.skins import BLEED, CORNER
from game.ui.paint.theme import THEMES, Colour, Theme
from scripts.art.metals import BLACK, WHITE, Baked, gilded, gold, outlined, screw
from scripts.art.relief import METAL, SATIN, Sheet, chamfer, dome, step, tinted

_SCALE = 4
_SIDE = 3 * (BLEED + CORNER)
_BOX = _SIDE - 2 * BLEED
_GLASS = (0.035, 0.04, 0.045)


def _paint(colour: Colour) -> tuple[float, ...]:
    return tuple(part / 255 for part in colour)


def _sheet() -> Sheet:
    return Sheet(_SIDE, _SIDE, _SCALE)


def _flat(fill: Colour, edge: Colour, radius: float, width: float, drop: float = 0) -> Sheet:
    sheet = _sheet()
    outlined(
        sheet, sheet.box(_BOX, _BOX - drop, radius, 0, drop / 2), _paint(fill), _paint(edge), width
    )
    return sheet


def _plate(theme: Theme, *, screws: bool) -> Sheet:
    sheet = _sheet()
    depth = sheet.box(_BOX, _BOX, 12)
    sheet.paint((0.4 if theme.light else 0.8) * sheet.cast(sheet.cover(depth), 2.6), BLACK)
    sheet.paint(sheet.cover(depth + 0.7) * (0.45 if theme.light else 0.9), BLACK)
    shine = 1 - sheet.y / (900 if theme.light else 190) - sheet.x / 900
    rim = step(depth, 3, 2.2) * (0.08 if theme.light else 0.9)
    sheet.raised(depth, dome(depth, 3), tinted(_paint(theme.panel), shine + rim), METAL)
    inset = _BOX / 2 - 8.4
    for turn, (x, y) in enumerate(((-1, -1), (1, -1), (-1, 1), (1, 1)) if screws else ()):
        sheet.stamp(screw(2.7, _SCALE, 0.6 + turn * 1.1), x * inset, y * inset)
    return sheet


def _well(theme: Theme) -> Sheet:
    sheet = _sheet()
    sheet.sunk(sheet.box(_BOX - 1, _BOX - 1, 9), _paint(theme.row), 2, 0.28 if theme.light else 0.8)
    return sheet


def _display(theme: Theme) -> Sheet:
    sheet = _sheet()
    bezel, glass = sheet.box(_BOX, _BOX, 10), sheet.box(_BOX - 7, _BOX - 7, 7)
    sheet.paint((0.4 if theme.light else 0.8) * sheet.cast(sheet.cover(bezel), 2.2), BLACK)
    sheet.paint(sheet.cover(bezel + 0.7), (0.1, 0.05, 0))
    gold(sheet, bezel, dome(np.minimum(bezel, 0.6 - glass), 2) * 0.8, shade=0.95 - sheet.y / 110)
    sheet.paint(sheet.cover(glass), tinted(_GLASS, step(glass, 0, 3) * (1.2 - sheet.y / 26)))
    return sheet


def _key(theme: Theme, *, primary: bool, down: bool) -> Sheet:
    """A cap in a dark collar. Its front shows until it is pressed."""
    sheet = _sheet()
    collar = sheet.box(_BOX, _BOX, 12)
    if primary and not theme.light:
        sheet.paint(0.75 * sheet.blur(sheet.cover(collar + 1), 2.6), (1, 0.62, 0.1))
    sheet.sunk(collar, (0.3, 0.33, 0.4) if theme.light else (0.015, 0.02, 0.03), 1.6)
    front = sheet.box(_BOX - 3.4, _BOX - 6, 10.4, 0, 1.3)
    top = sheet.box(_BOX - 3.4, _BOX - 6.6, 10.4, 0, 1.2 if down else -1.6)
    height, fall = dome(top, 3.6) * 0.75, sheet.y / _BOX
    if primary:
        sheet.paint(sheet.cover(front), (0.55, 0.29, 0.02))
        shade = sheet.lit(height, (0.5, 0.5, 0.5), METAL)[..., 0]
        sheet.paint(sheet.cover(top), gilded(shade * (1.24 - 0.62 * fall - 0.14 * down)))
    else:
        colour, slope = _paint(theme.key), 0.12 if theme.light else 0.6
        sheet.paint(sheet.cover(front), np.multiply(colour, 0.68 if theme.light else 0.5))
        sheet.raised(top, height, tinted(colour, 1 - slope * fall - 0.08 * down), SATIN)
        sheet.paint(0.3 * sheet.cover(0.4 - abs(top - 0.5)) * step(fall, 0.1, -0.45), WHITE)
    return sheet


def _rim(*, golden: bool) -> Sheet:
    """A lit tube that runs round another skin. The game colours the grey one."""
    sheet = _sheet()
    tube = 1.6 - abs(sheet.box(_BOX, _BOX, 10.5) - 1.2)
    sheet.paint(
        0.85 * sheet.blur(sheet.cover(tube + 0.6), 2.6), (1, 0.62, 0.1) if golden else WHITE
    )
    sheet.paint(0.8 * sheet.cover(tube + 0.5), (0.2, 0.1, 0) if golden else (0.2, 0.2, 0.2))
    if golden:
        gold(sheet, tube, dome(tube, 1.6) * 0.6, shade=1.25)
    else:
        sheet.raised(tube, dome(tube, 1.6) * 0.5, (0.92, 0.92, 0.92))
    return sheet


def _drum() -> Sheet:
    """The shade and shine on a tumbler's drum, laid over whatever it shows."""
    sheet = Sheet(40, 100, 3)
    up = sheet.y / 50
    sheet.paint(0.13 * np.exp(-(((up + 0.42) / 0.2) ** 2)), WHITE)
    sheet.paint(0.9 * step(abs(up), 0.55, 1.08) + 0.5 * step(abs(sheet.x), 17, 21), BLACK)
    return sheet


def _grain() -> Sheet:
    """The brushing on a plate: a little light, to be added in long streaks."""
    sheet = Sheet(24, 900, 1)
    streaks = 0.014 + 0.005 * sheet.noise((0.5, 7)) + 0.003 * sheet.noise((9, 9), 1)
    sheet.paint(np.ones_like(streaks), tinted(WHITE, streaks))
    return sheet


def _wall(theme: Theme) -> Sheet:
    """Riveted sheets in a brick bond, which tile. The game multiplies its light by them."""
    sheet = Sheet(240, 240, 3)
    row = np.floor(sheet.y / 120)
    sheet.x, sheet.y = (sheet.x + 120 * row) % 240 - 120, sheet.y % 120 - 60
    panel = sheet.box(238.6, 118.6, 2)
    places = [(x, y) for x in range(-110, 111, 44) for y in (-52, 52)]
    rivets = np.max([sheet.disc(2, *place) for place in places], axis=0)
    shade = 0.82 + 0.011 * sheet.noise((0.25, 16)) - sheet.y / 1500
    shade *= (0.5 + 0.5 * sheet.cover(panel)) * (
        1 - 0.3 * sheet.cast(sheet.cover(rivets), 1) * (1 - sheet.cover(rivets))
    )
    height = 0.6 * chamfer(panel, 1.2) + 0.6 * dome(rivets, 2)
    colour = sheet.lit(height, tinted(WHITE, shade))
    sheet.paint(np.ones_like(shade), 1 - 0.45 * (0.92 - colour) if theme.light else colour)
    return sheet


def bake() -> Baked:
    for name, theme in THEMES.items():
        if theme.flat:
            skins = {
                "plate": _flat(theme.panel, theme.rim, 12, 1),
                "screwed": _flat(theme.panel, theme.rim, 12, 1),
                "well": _flat(theme.row, theme.row, 9, 1),
                "display": _flat(theme.panel, theme.accent, 10, 1.5),
                "key": _flat(theme.key, theme.edge, 12, 2),
                "key-down": _flat(theme.key, theme.edge, 12, 2, 3),
                "gold": _flat(theme.accent, theme.accent, 12, 2),
                "gold-down": _flat(theme.accent, theme.accent, 12, 2, 3),
            }
        else:
            skins = {
                "plate": _plate(theme, screws=False),
                "screwed": _plate(theme, screws=True),
                "well": _well(theme),
                "display": _display(theme),
                "key": _key(theme, primary=False, down=False),
                "key-down": _key(theme, primary=False, down=True),
                "gold": _key(theme, primary=True, down=False),
                "gold-down": _key(theme, primary=True, down=True),
            }
        if not theme.flat:
            yield f"{name}/wall.webp", _wall(theme)
        yield from ((f"{name}/{skin}.png", sheet) for skin, sheet in skins.items())
    yield "lit/rim.png", _rim(golden=False)
    yield "lit/rim-gold.png", _rim(golden=True)
    yield "lit/grain.png", _grain()
    yield "lit/drum.png", _drum()
