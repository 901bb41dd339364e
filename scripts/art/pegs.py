"""The eight symbols, the pins, and the button that a symbol sits on. A sheet is 100 units wide."""

from collections.abc import Iterator

import numpy as np

from game.ui.paint.pegs import SYMBOL_COLOURS
from scripts.art.metals import BLACK, STEEL, WHITE, Baked, outlined, spun
from scripts.art.relief import GLOSS, METAL, Field, Sheet, around, dome, step, tinted

_SCALE = 2.4
_IVORY, _JET = (0.98, 0.96, 0.9), (0.13, 0.16, 0.24)


def _union(*depths: Field) -> Field:
    return np.asarray(np.max(depths, axis=0))


def _heart(sheet: Sheet) -> Field:
    point = sheet.polygon([(0, 36), (-33, 0), (0, -16), (33, 0)]) + 5
    return _union(sheet.disc(24.5, -20, -14), sheet.disc(24.5, 20, -14), point)


def _designs(s: Sheet) -> Iterator[tuple[Field, Field]]:
    """Each symbol's outline, and the pattern cut into it."""
    yield s.disc(42), s.disc(-9)
    yield s.box(80, 80, 13), _union(*(s.box(52, 8.5, 4, 0, y) for y in (-18, 0, 18)))
    dots = ((0, -11), (-10, 6), (10, 6), (-20, 23), (0, 23), (20, 23))
    yield s.polygon([(0, -37), (40, 33), (-40, 33)]) + 6, _union(*(s.disc(5.6, *at) for at in dots))
    bars = ((-16, 24), (0, 52), (16, 24))
    yield s.polygon(around(4, 41)) + 5, _union(*(s.box(8, tall, 4, x) for x, tall in bars))
    star = s.polygon([(x, y + 3) for x, y in around(10, 44, 22)]) + 4
    yield star, 3.4 - abs(s.disc(11.5, 0, 3))
    hexagon = s.polygon(around(6, 41)) + 4.5
    mesh = _union(*(2.1 - abs((s.x + way * s.y) % 30 - 15) * 0.707 for way in (1, -1)))
    yield hexagon, np.minimum(mesh, hexagon - 8)
    cross = _union(s.box(86, 34, 6), s.box(34, 86, 6))
    yield cross, np.minimum(3 - abs((s.x + s.y + 10) % 20 - 10) * 0.707, cross - 6.5)
    waves = (s.line([(-48 + 12 * n, y - 9 * (n % 2)) for n in range(9)], 6) for y in (-6, 13))
    yield _heart(s), np.minimum(_union(*waves), _heart(s) - 7)


def _peg(symbol: str, outline: Field, pattern: Field, theme: str) -> Sheet:
    sheet, colour = Sheet(100, 100, _SCALE), np.array(SYMBOL_COLOURS[symbol]) / 255
    if theme == "high-contrast":
        outlined(sheet, outline + 1, tuple(colour), WHITE, 3.5)
        sheet.paint(sheet.cover(pattern), BLACK)
        return sheet
    soft, cut = sheet.blur(outline, 1.6), step(pattern, -0.8, 1.6)
    pillow = sheet.blur(outline.clip(0), 7)
    height = dome(outline, 42) if symbol == "1" else 0.9 * dome(soft, 10) + 0.42 * pillow
    rich = colour**1.25
    sheet.paint(0.55 * sheet.cast(sheet.cover(outline), 2.2), BLACK)
    # By day a dark rim keeps the pale symbols clear of the pale tray.
    sheet.paint(sheet.cover(outline + (2.8 if theme == "light" else 0.9)), rich * 0.24)
    body = tinted(rich, (0.98 - sheet.y / 380) * (1 - 0.8 * cut))
    sheet.raised(outline, height - 2.2 * cut, body, GLOSS)
    # Light comes through the shaded edge, as in a boiled sweet, and keeps the outline clear.
    through = sheet.cover(outline) * step(outline, 7, 2) * step(sheet.y + 0.6 * sheet.x, -45, -5)
    sheet.paint(0.72 * through * (theme == "dark"), colour * 0.92)
    sheen = step(outline, 4, 6) * step(-sheet.y - 0.5 * sheet.x, 2, 50) * (1 - cut)
    sheet.paint(0.24 * sheen, WHITE)
    return sheet


def _pin(theme: str, *, solid: bool) -> Sheet:
    sheet = Sheet(100, 100, 1.3)
    depth = sheet.disc(44) if solid else 9 - abs(sheet.disc(35))
    if theme == "high-contrast":
        sheet.paint(sheet.cover(depth), WHITE)
        return sheet
    height = dome(depth, 44) * 0.62 if solid else dome(depth, 9) * 0.5
    sheet.raised(depth, height, _JET if theme == "light" else _IVORY, GLOSS, 2.5)
    return sheet


def _socket(theme: str) -> Sheet:
    sheet = Sheet(100, 100, 2)
    if theme == "high-contrast":
        sheet.paint(sheet.cover(sheet.disc(46)), (0.42, 0.42, 0.42))
        return sheet
    rim, hole = sheet.disc(49), sheet.disc(42)
    metal, floor = (
        ((0.7, 0.73, 0.78), (0.66, 0.69, 0.74))
        if theme == "light"
        else ((0.27, 0.31, 0.39), (0.035, 0.045, 0.065))
    )
    sheet.raised(rim, -dome(rim, 14), metal, METAL)
    sheet.paint(sheet.cover(hole), tinted(floor, 1 - 0.6 * sheet.cast(1 - sheet.cover(hole), 11)))
    return sheet


def _button(theme: str) -> Sheet:
    """A chrome collar round a glass cap. The game lights the cap from inside."""
    sheet = Sheet(100, 100, 2.8)
    if theme == "high-contrast":
        outlined(sheet, sheet.disc(47), BLACK, WHITE, 3)
        return sheet
    collar, cap = 3.8 - abs(sheet.disc(43.2)), sheet.disc(38.4)
    sheet.paint(0.7 * sheet.cast(sheet.cover(sheet.disc(46)), 1.6), BLACK)
    sheet.paint(sheet.cover(sheet.disc(47.6)), (0.02, 0.02, 0.03))
    sheet.raised(collar, dome(collar, 3.8), tinted(STEEL, spun(sheet) * 1.25), METAL)
    glass = (0.9, 0.91, 0.93) if theme == "light" else (0.06, 0.07, 0.1)
    sheet.raised(cap, dome(cap, 12) * 0.6, glass, GLOSS)
    return sheet


def bake() -> Baked:
    designs = list(_designs(Sheet(100, 100, _SCALE)))
    for theme in ("dark", "light", "high-contrast"):
        for symbol, design in zip(SYMBOL_COLOURS, designs, strict=True):
            yield f"{theme}/peg-{symbol}.webp", _peg(symbol, *design, theme)
        yield f"{theme}/pin-solid.png", _pin(theme, solid=True)
        yield f"{theme}/pin-hollow.png", _pin(theme, solid=False)
        yield f"{theme}/socket.webp", _socket(theme)
        yield f"{theme}/button.webp", _button(theme)
