"""The ring of lamps: one for each code that is still possible, or for an equal share of them."""

import math
import random
from dataclasses import dataclass
from functools import lru_cache

from pygame import Rect, Surface

from game.ui.core import Page
from game.ui.paint import NEVER, WHITE, cached, centred
from game.ui.paint.baked import resized
from game.ui.paint.shapes import blank, blit_centred, plate, spot
from game.ui.paint.sprite import Sprite, at
from game.ui.paint.theme import Colour, Theme, mix
from game.ui.vault.plan import FRAME_SIDE, LAMP_RADII

SWEEP = 0.7
_SECTORS = 24
_RINGS = ((520, 6), (380, 5), (280, 4), (190, 3), (120, 2), (0, 1))
"""How many rings a door has from each width in pixels. Six rings hold Classic's 1,296."""
_FEW = 8
_FOOT = 0.36
_FADE = 0.16
_PULSES, _PULSE = 8, 1.1
_UNLIT = (30, 38, 48)
_Point = tuple[int, int]


@dataclass(frozen=True)
class Lamps:
    """`left` of `total` codes. A sweep at the time `swept` brings them there from `before`.

    Which lamps stay lit depends on `seed` alone, so it tells nothing of the code.
    """

    total: int
    left: int
    before: int = 0
    swept: float = NEVER
    seed: str = ""


def lamps_lit(left: int, total: int, lamps: int) -> int:
    """Their share, rounded up. The last few codes have a lamp each."""
    return max(-(-left * lamps // total), min(left, _FEW))


def _rings(width: int) -> int:
    return next(rings for least, rings in _RINGS if width >= least)


@lru_cache(maxsize=16)
def _places(width: int) -> list[_Point]:
    """Every lamp, clockwise from the top, measured from the door's middle."""
    rings, (inner, outer) = _rings(width), LAMP_RADII
    count, places = 36 * rings * rings, []
    for index in range(count):
        ring = index % rings
        radius = (inner + 0.5 + (outer - inner - 1) * (ring + 0.5) / rings) * width / 100
        angle = (index // rings + ring % 2 / 2) * rings * math.tau / count
        places.append((round(radius * math.sin(angle)), round(-radius * math.cos(angle))))
    return places


@lru_cache(maxsize=8)
def _order(count: int, seed: str) -> list[int]:
    """The last few to go out are clear of the door's foot, which a note may cover."""
    order = random.Random(seed).sample(range(count), count)
    last = [index for index in order if abs(index / count - 0.5) > _FOOT / 2][:_FEW]
    return last + [index for index in order if index not in last]


def _bulb_side(width: int) -> int:
    return max(2, round(min(3.6, 4.6 / _rings(width)) * width / 100))


@cached
def frame(width: int, theme: Theme) -> Surface:
    """The door's frame, with every lamp out."""
    side, bulb = round(width * FRAME_SIDE / 100), _bulb_side(width)
    picture = resized(f"{theme.art}/frame.webp", (side, side))
    if not theme.flat:
        unlit, corner = plate((bulb, bulb), bulb, _UNLIT), side // 2 - bulb // 2
        picture.fblits([(unlit, (corner + x, corner + y)) for x, y in _places(width)])
    return picture


@cached
def _lamp(side: int, colour: Colour, glow: int) -> Surface:
    if not glow:
        return plate((side, side), side, colour)
    picture = spot(glow, colour).copy()
    blit_centred(
        picture, plate((side, side), side, mix(colour, WHITE, 0.6 if glow < 6 * side else 0.75))
    )
    return picture


@cached
def _cluster(lamp: Surface, places: tuple[_Point, ...]) -> Surface:
    right, bottom = map(max, zip(*places, strict=True))
    picture = blank((right + lamp.width, bottom + lamp.height))
    picture.fblits([(lamp, place) for place in places])
    return picture


@lru_cache(maxsize=32)
def _groups(width: int, lit: int, seed: str) -> list[tuple[_Point, tuple[_Point, ...]]]:
    """The corner of each sector's lit lamps, and their places from that corner."""
    places = _places(width)
    sectors: list[list[_Point]] = [[] for _ in range(_SECTORS)]
    for index in range(lit) if lit == len(places) else sorted(_order(len(places), seed)[:lit]):
        sectors[index * _SECTORS // len(places)].append(places[index])
    groups = []
    for sector in sectors:
        left, top = map(min, zip(*sector, strict=True)) if sector else (0, 0)
        groups.append(((left, top), tuple([(x - left, y - top) for x, y in sector])))
    return groups


def _sectors(door: Rect, lit: int, colour: Colour, seed: str, flat: bool) -> list[list[Sprite]]:
    """The lit lamps of each sector, as one picture. The fewer they are, the brighter they burn."""
    width, bulb = door.w, _bulb_side(door.w)
    if lit > len(_places(width)) // 6:
        lamp = _lamp(bulb, colour, 0 if flat else 7 * bulb // 2)
    else:
        side = max(bulb + 1, round(width * (0.019 if lit <= _FEW else 0.012)))
        lamp = _lamp(side, colour, 0 if flat else 6 * side)
    x, y = door.centerx - lamp.width // 2, door.centery - lamp.height // 2
    return [
        [at(_cluster(lamp, spots), x + left, y + top)] if spots else []
        for (left, top), spots in _groups(width, lit, seed)
    ]


def draw_lamps(page: Page, door: Rect, lamps: Lamps, colours: tuple[Colour, Colour]) -> None:
    """`colours` are those before the sweep and after it."""
    width, flat, places = door.w, page.style.theme.flat, _places(door.w)

    def lit(left: int, colour: Colour) -> list[list[Sprite]]:
        count = lamps_lit(left, lamps.total, len(places))
        return _sectors(door, count, colour, lamps.seed if count < len(places) else "", flat)

    after = lit(lamps.left, colours[1])

    def sweep(t: float) -> list[Sprite]:
        sprites: list[Sprite] = []
        for index, (old, new) in enumerate(zip(before, after, strict=True)):
            done = min(1.0, max(0.0, (t - index / _SECTORS * (1 - _FADE)) / _FADE))
            sprites += [sprite.faded(1 - done) for sprite in old if done < 1]
            sprites += [sprite.faded(done) for sprite in new if done > 0]
        if 0 < t < 1 and not flat:
            # The further the count falls, the larger the spark that leads the sweep.
            cut = abs(math.log((lamps.before + 1) / (lamps.left + 1)) / math.log(lamps.total + 1))
            x, y = places[int(t * len(places))]
            spark = spot(round(width * (0.1 + 0.3 * min(cut, 0.5))), mix(colours[1], WHITE, 0.6))
            sprites.append(centred(spark, (door.centerx + x, door.centery + y)))
        return sprites

    if page.now < lamps.swept + SWEEP and not page.style.reduced_motion:
        before = lit(lamps.before, colours[0])
        page.during(lamps.swept, SWEEP, sweep)
    else:
        page.draw(*(sprite for sector in after for sprite in sector))
    if lamps.left == 1 and not flat:
        x, y = places[_order(len(places), lamps.seed)[0]]
        last = centred(
            _lamp(width // 26, colours[1], width // 4), (door.centerx + x, door.centery + y)
        )

        def pulse(t: float) -> list[Sprite]:
            return [last.faded(round(math.sin(t * (_PULSES + 0.5) * math.pi) ** 2, 1))]

        page.during(lamps.swept + SWEEP, _PULSES * _PULSE, pulse)
