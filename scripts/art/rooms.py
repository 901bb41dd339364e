"""The wall of each chapter's room, as a picture that tiles. The game lays its light over it."""

import random
from collections.abc import Callable, Sequence

import numpy as np
from scipy.spatial import KDTree  # type: ignore[import-untyped]

from scripts.art.metals import BLACK, WHITE, Baked, gold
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
    ramp,
    step,
    tinted,
)
from scripts.art.treasure import star

_SIDE, _SCALE = 240, 3


def _ground(sheet: Sheet, colour: Paint) -> None:
    sheet.paint(np.ones_like(sheet.alpha), colour)


def _repeated(sheet: Sheet, width: float, height: float, shift: float = 0) -> Field:
    """Measure the sheet from the middle of each cell. Gives each cell a chance from 0 to 1."""
    row = np.floor((sheet.y + _SIDE / 2) / height)
    column = np.floor((sheet.x + _SIDE / 2 + shift * row) % _SIDE / width)
    sheet.x = (sheet.x + _SIDE / 2 + shift * row) % width - width / 2
    sheet.y = (sheet.y + _SIDE / 2) % height - height / 2
    return np.asarray(
        np.random.default_rng(4).random((64, 64))[row.astype(int), column.astype(int)]
    )


def _cracked(sheet: Sheet, count: int) -> tuple[Field, Field]:
    """Irregular slabs: the depth inside each, and a chance for each."""
    rng = np.random.default_rng(8)
    tree = KDTree(rng.random((count, 2)) * _SIDE, boxsize=_SIDE)
    gaps, cells = tree.query(np.dstack([sheet.x, sheet.y]) + _SIDE / 2, 2)
    return (gaps[..., 1] - gaps[..., 0]) / 2, rng.random(count)[cells[..., 0]]


def _masonry(
    sheet: Sheet, width: float, height: float, colours: Sequence[Sequence[float]], round_: float
) -> Field:
    chance = _repeated(sheet, width, height, width / 2)
    _ground(sheet, np.multiply(colours[0], 0.35))
    block = sheet.box(width - 2.4, height - 2.4, round_) + 0.25 * sheet.noise(2)
    rough = 0.12 * sheet.noise(1, 1) + 0.3 * sheet.noise(4, 2)
    colour = ramp(chance + 0.1 * sheet.noise(5, 3), (0, colours[0]), (1, colours[1]))
    sheet.raised(block, 0.7 * dome(block, round_) + rough, colour, MATT)
    return chance


def _cellar(sheet: Sheet) -> None:
    _masonry(sheet, 48, 20, ((0.42, 0.17, 0.11), (0.66, 0.34, 0.2)), 2)


def _tower(sheet: Sheet) -> None:
    _ground(sheet, tinted((0.2, 0.12, 0.07), 1 + 0.1 * sheet.noise((12, 0.4))))
    x, y = sheet.x, sheet.y
    for radius, teeth, across, down, shade in (
        (58, 24, 110, 105, 0.36),
        (40, 16, 112, 8, 0.42),
        (40, 16, 14, 112, 0.42),
        (54, 22, -34, -26, 0.6),
        (33, 13, 46, -46, 0.7),
        (36, 14, 30, 32, 0.52),
        (25, 10, -52, 50, 0.7),
    ):
        sheet.x, sheet.y = (x - across + 120) % _SIDE - 120, (y - down + 120) % _SIDE - 120
        angle, reach = np.arctan2(sheet.y, sheet.x), np.hypot(sheet.x, sheet.y)
        wheel = sheet.disc(radius - 6) + 6 * step(np.cos(angle * teeth), -0.5, 0.5)
        holes = np.minimum.reduce(
            [radius * 0.66 - reach, reach - radius / 4, abs(np.sin(angle * 2.5)) * reach / 2.5 - 3]
        )
        cog = np.minimum(wheel, -holes)
        gold(sheet, cog, dome(cog, 1.5), 2.5, shade)
        gold(sheet, sheet.disc(5), dome(sheet.disc(5), 5), 1, shade * 1.3)


def _library(sheet: Sheet) -> None:
    _ground(sheet, (0.07, 0.04, 0.03))
    rng = random.Random(2)
    leathers = ((0.5, 0.1, 0.12), (0.1, 0.32, 0.22), (0.12, 0.2, 0.42), (0.5, 0.32, 0.14))
    for shelf in (-48, 32, 112):
        left = -113.0
        while left < 102:
            wide, tall = rng.uniform(9, 16), rng.uniform(46, 64)
            wide = 113 - left if left + wide >= 102 else wide
            book = Sheet(wide + 2, tall + 2, _SCALE)
            spine = book.box(wide - 0.6, tall, 1.5)
            colour = np.multiply(rng.choice(leathers), rng.uniform(0.75, 1.2))
            book.raised(spine, dome(spine, 4) * 0.6, colour, SATIN)
            for place in (-0.4, -0.33, 0.38):
                band = book.box(wide - 1, 1.4, 0.5, 0, place * tall)
                gold(book, band, dome(band, 0.7), shade=0.8)
            title = book.box(wide - 5, rng.uniform(5, 13), 1, 0, -tall / 8)
            gold(book, title, dome(title, 0.5), shade=0.6)
            sheet.stamp(book, left + wide / 2, shelf - tall / 2)
            left += wide
    wood = tinted((0.4, 0.22, 0.11), 1 + 0.08 * sheet.noise((0.4, 10)))
    boards = np.maximum((sheet.y + 120) % 80 - 72, abs(sheet.x) - 114)
    sheet.raised(boards, dome(boards, 2), wood, SATIN, 2)


def _bank(sheet: Sheet) -> None:
    veins = step(abs(sheet.noise(11) + 0.25 * sheet.noise(2.5, 1)), 0.14, 0)
    _ground(
        sheet, tinted((0.08, 0.33, 0.23), 1 + 0.12 * sheet.noise(6, 2)) + 0.1 * veins[..., None]
    )
    _repeated(sheet, 80, 120)
    for inset, width in ((3, 2.2), (9, 0.9)):
        inlay = width / 2 - abs(sheet.box(80 - 2 * inset, 120 - 2 * inset, 1))
        gold(sheet, inlay, dome(inlay, width / 2), 0.5, 0.8)
    spokes = np.max([sheet.line([(0, 51), (x, 51 + y)], 0.9) for x, y in around(24, 28)], axis=0)
    fan = np.minimum(np.maximum(spokes, 0.6 - abs(sheet.disc(28, 0, 51))), 51 - sheet.y)
    lozenge = 0.7 - abs(sheet.polygon([(0, -38), (12, -16), (0, 6), (-12, -16)]))
    gold(sheet, np.maximum(fan, lozenge), dome(np.maximum(fan, lozenge), 0.5), 0.4, 0.8)


def _glacier(sheet: Sheet) -> None:
    depth, chance = _cracked(sheet, 26)
    ice = ramp(chance + 0.08 * sheet.noise(7), (0, (0.1, 0.3, 0.58)), (1, (0.3, 0.62, 0.82)))
    _ground(sheet, sheet.lit(chamfer(depth, 9) * 0.45, ice, GLOSS))
    sheet.paint(0.55 * step(depth, 1, 0), (0.8, 0.95, 1))


def _mirrors(sheet: Sheet) -> None:
    sheen = np.sin((sheet.x + sheet.y) * np.pi / 60) ** 8
    _repeated(sheet, 60, 80)
    pane = abs(abs(sheet.x) / 30 + abs(sheet.y) / 40 - 1) * 24
    glass = tinted((0.3, 0.38, 0.5), 0.8 + 0.45 * sheen - sheet.y / 300 * (pane > 0))
    _ground(sheet, sheet.lit(chamfer(pane, 5) * 0.4, glass, METAL))
    gold(sheet, 1.1 - pane, dome(1.1 - pane, 1.1), 0.6, 0.8)
    studs = np.max([sheet.disc(3.4, *at) for at in ((30, 0), (-30, 0), (0, 40), (0, -40))], axis=0)
    gold(sheet, studs, dome(studs, 3.4), 0.8)


def _observatory(sheet: Sheet) -> None:
    _ground(sheet, ramp(sheet.noise(22), (-2, (0.04, 0.06, 0.24)), (2, (0.2, 0.13, 0.46))))
    specks = sheet.noise(0.55, 1)
    sheet.paint(0.8 * step(specks, 2.9, 3.6), WHITE)
    for figure in (
        ((-104, -70), (-80, -84), (-58, -76), (-38, -62), (-34, -38), (-4, -34), (2, -60)),
        ((28, 22), (48, 52), (66, 30), (84, 62), (106, 38)),
        ((-92, 30), (-60, 18), (-44, 56), (-74, 92), (-92, 30)),
        ((56, -92), (88, -68), (72, -30)),
    ):
        sheet.paint(0.4 * sheet.cover(sheet.line(figure, 0.7)), (1, 0.85, 0.5))
        stars = np.max([star(sheet, 4.6, x, y) for x, y in figure], axis=0)
        gold(sheet, stars, chamfer(stars, 4), shade=1.2)


def _palace(sheet: Sheet) -> None:
    _repeated(sheet, 60, 60)
    one, other = (np.cos((sheet.x + way * sheet.y) * np.pi / 60) for way in (-1, 1))
    puff = abs(one * other) ** 0.55
    _ground(sheet, sheet.lit(puff * 7, tinted((0.42, 0.1, 0.5), 0.55 + 0.5 * puff), SATIN))
    studs = np.max([sheet.disc(3.6, *at) for at in ((30, 0), (-30, 0), (0, 30), (0, -30))], axis=0)
    gold(sheet, studs, dome(studs, 3.6), 0.8)


def _wreck(sheet: Sheet) -> None:
    ripples = step(abs(sheet.noise(8, 5)), 0.3, 0)
    chance = _repeated(sheet, 240, 30, 90)
    _ground(sheet, (0.01, 0.05, 0.06))
    plank, grain = sheet.box(238, 28, 2), sheet.noise((0.45, 14))
    wood = ramp(chance + 0.16 * grain, (0, (0.1, 0.24, 0.24)), (1, (0.22, 0.38, 0.33)))
    sheet.raised(plank, dome(plank, 1.6) + 0.1 * grain, wood, MATT)
    nails = np.max([sheet.disc(2.2, x, y) for x in (-111, 0, 111) for y in (-7, 7)], axis=0)
    sheet.paint(0.9 * sheet.blur(sheet.cover(nails + 1), (4, 1.2)), (0.5, 0.22, 0.06))
    sheet.raised(nails, dome(nails, 2.2), (0.6, 0.3, 0.12), SATIN, 0.6)
    sheet.paint(0.1 * ripples, (0.5, 1, 0.95))


def _lighthouse(sheet: Sheet) -> None:
    mist = step(sheet.noise((7, 30), 6), -0.5, 2)
    red = sheet.y[..., None] > 0
    _masonry(sheet, 60, 30, ((0.46, 0.5, 0.55), (0.6, 0.63, 0.66)), 4)
    sheet.paint(0.62 * red[..., 0], (0.5, 0.08, 0.08))
    sheet.paint(0.4 * mist, (0.75, 0.8, 0.86))


def _pyramid(sheet: Sheet) -> None:
    chance = _masonry(sheet, 60, 40, ((0.56, 0.39, 0.17), (0.72, 0.54, 0.27)), 2)
    lids = np.minimum(sheet.disc(20, 0, 13), sheet.disc(20, 0, -13))
    signs = (
        np.maximum(1 - abs(lids), sheet.disc(4)),
        np.maximum(
            *(sheet.line([(x, y + (x % 10 - 2.5)) for x in range(-15, 16, 5)], 2) for y in (-5, 5))
        ),
        1 - abs(sheet.polygon([(0, -10), (13, 10), (-13, 10)])),
        np.maximum.reduce(
            [1 - abs(sheet.disc(6)), *(sheet.disc(1.5, *at) for at in around(8, 11))]
        ),
    )
    carved = np.choose((chance * 997).astype(int) % len(signs), signs)
    sheet.sunk(carved, (0.34, 0.22, 0.1), 1, 0.6)


def _theatre(sheet: Sheet) -> None:
    folds = np.sin(
        sheet.x * np.pi / 15 + 1.3 * np.sin(sheet.x * np.pi / 40) + 0.25 * sheet.noise((40, 9))
    )
    velvet = tinted((0.56, 0.05, 0.11), 0.72 + 0.3 * folds + 0.02 * sheet.noise(0.4))
    _ground(sheet, sheet.lit(folds * 3, velvet, MATT))


def _volcano(sheet: Sheet) -> None:
    depth, chance = _cracked(sheet, 38)
    depth = depth + 0.5 * sheet.noise(2.5) - 1
    heat = step(sheet.noise(20, 3), -1.2, 1.2)
    _ground(sheet, ramp(heat, (0, (0.5, 0.05, 0)), (0.6, (1, 0.36, 0.02)), (1, (1, 0.75, 0.2))))
    rock = tinted((0.2, 0.15, 0.16), 0.75 + 0.5 * chance)
    sheet.raised(depth, dome(depth, 6) * 0.6 + 0.3 * sheet.noise(1.6, 1), rock, MATT)
    sheet.paint(0.5 * heat * step(depth, 5, 0) * sheet.cover(depth), (1, 0.22, 0))


def _workshop(sheet: Sheet) -> None:
    _ground(sheet, tinted((0.04, 0.24, 0.32), 1 + 0.05 * sheet.noise(5)))
    _repeated(sheet, 120, 120, 60)
    sheet.x, sheet.y = abs(sheet.x), abs(sheet.y)
    tracks = (
        [(5, 0), (5, 61)],
        [(0, 5), (61, 5)],
        [(14, 0), (14, 30), (26, 42), (26, 50)],
        [(0, 14), (32, 14), (44, 26), (50, 26)],
        [(61, 42), (52, 42), (42, 52), (42, 61)],
    )
    copper = np.max([sheet.line(track, 1.6) for track in tracks], axis=0)
    pads = np.max([1 - abs(sheet.disc(2.6, *at)) for at in ((26, 52), (52, 26), (33, 33))], axis=0)
    gold(sheet, np.maximum(copper, pads), dome(np.maximum(copper, pads), 0.8), 0.4, 0.7)
    chip = sheet.box(40, 40, 3)
    sheet.raised(chip, dome(chip, 2), (0.11, 0.13, 0.17), SATIN, 1.5)
    sheet.paint(sheet.blur(sheet.cover(sheet.disc(5)), 2), (0.35, 1, 0.72))
    sheet.paint(0.5 * sheet.cover(0.4 - abs(sheet.disc(9))), BLACK)


_ROOMS: tuple[Callable[[Sheet], None], ...] = (
    *(_cellar, _tower, _library, _bank, _glacier, _mirrors, _observatory, _palace),
    *(_wreck, _lighthouse, _pyramid, _theatre, _volcano, _workshop),
)


def bake() -> Baked:
    for draw in _ROOMS:
        draw(sheet := Sheet(_SIDE, _SIDE, _SCALE))
        yield f"rooms/{draw.__name__.lstrip('_')}.webp", sheet
