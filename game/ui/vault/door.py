"""The door as a node: shut, spinning its tumblers, swinging, or open on treasure."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect, Surface, transform

from game.rules.variant import Code, Variant
from game.ui import typeset
from game.ui.art.dressings import dressing
from game.ui.art.skins import Skin, skin
from game.ui.core import Cached, Page, Scenery, Space
from game.ui.paint import NEVER, SMALL, Metal, cached, centred
from game.ui.paint.baked import scaled
from game.ui.paint.motion import between, ease_in_out, part
from game.ui.paint.shapes import blank
from game.ui.paint.sprite import Sprite, at
from game.ui.vault.flourishes import Confetti
from game.ui.vault.lamps import Lamps, draw_lamps, frame
from game.ui.vault.plan import BOLT_SIDE, BOLT_TURNS, LEAF_RADIUS
from game.ui.vault.swing import standing_open, swinging, widest_angle
from game.ui.vault.treasures import treasure_picture
from game.ui.vault.tumblers import Tumblers, stop_time
from game.ui.widgets.text import lettered

BOLTS = 0.35
SWING = 0.55
OPENING = BOLTS + SWING
"""The seconds from the first turn of the wheel until the door stands open."""
SHUTTING = 0.4
"""The seconds until a closing door meets its frame. Then it bolts, and its tumblers spin."""

_GOLDEN, _ALARM = (255, 196, 64), (255, 64, 48)
_BOLT_RADII = (29.4, 33.7)
_WHEEL_STEP = 9
_RAYS = 1.7
_AURA = 1.4
_TREASURE_SIDE = 48


@dataclass(eq=False)
class Door(Scenery):
    """Times are on the page's clock.

    With a `variant` it has tumblers, which spin from `reveals` and stop on `code`. It swings shut
    at `shuts`, and open at `opens`: None leaves it shut, and NEVER has it open already. Opening,
    it can throw `rays` on the wall, and a shower of `coins`, 1 being the usual amount. The
    open leaf may `reach` beyond its box by that share of its width. It opens on gold, or on the
    `treasure` of the room with that name.
    """

    metal: Metal
    variant: Variant | None = None
    title: str = ""
    lamps: Lamps | None = None
    code: Code = ""
    shuts: float = NEVER
    reveals: float = NEVER
    opens: float | None = None
    alarm: bool = False
    rays: bool = False
    coins: float = 0
    size: float = 60
    reach: float = 0
    treasure: str = ""
    locks: tuple[str, ...] = ()
    """A safe's trick locks, which show on its leaf."""

    def place(self, page: Page, rect: Rect) -> None:
        box = Rect(0, 0, min(rect.size), min(rect.size))
        box.center = rect.center
        right = max(rect.right, box.right + round(self.reach * box.w))
        key = (*vars(self).values(), right)
        Cached(key, lambda: _InItsSquare(self, right)).place(page, box)
        if self.treasure:
            page.keep_clear.append(box.scale_by(_TREASURE_SIDE / 100))


class _InItsSquare(Space):
    """A door in its square. The open leaf keeps to the left of `right` if it can."""

    def __init__(self, door: Door, right: int) -> None:
        super().__init__()
        self._door, self._right = door, right

    def place(self, page: Page, rect: Rect) -> None:
        door, box, right = self._door, rect, self._right
        theme = page.style.theme
        if door.rays and door.opens is not None and not theme.flat:
            size = (round(box.w * _RAYS),) * 2

            def rays(t: float) -> list[Sprite]:
                return [centred(scaled("lit/rays.webp", size), box.center)] if t == 1 else []

            with page.behind():
                page.during(door.opens + BOLTS, 0.01, rays)
        if door.alarm and not theme.flat:
            with page.behind():
                page.draw(
                    centred(
                        scaled("lit/aura.webp", (round(box.w * _AURA),) * 2, _ALARM), box.center
                    )
                )
        page.draw(centred(frame(box.w, theme), box.center))
        usual = _ALARM if door.alarm else door.metal.lamp
        if theme.flat:
            usual = theme.bad if door.alarm else theme.good
        lamps = door.lamps or Lamps(1296, 1296)
        if door.opens is None:
            draw_lamps(page, box, lamps, (usual, usual))
        else:
            won = Lamps(lamps.total, lamps.total, lamps.left, door.opens - BOLTS, lamps.seed)
            draw_lamps(page, box, won, (usual, _GOLDEN))
        if door.coins and door.opens is not None:
            Confetti(Space(), door.opens + OPENING, door.coins).place(page, box)
        with page.at_night():
            leaf = _Leaf(door, page, box, right)
        start, end = leaf.span
        if page.style.reduced_motion or page.now >= end:
            page.draw(*leaf.sprites(end + 1))
        else:
            page.during(start, end - start, lambda t: leaf.sprites(between(start, end + 0.001, t)))


@cached
def _turned(wheel: Surface, degrees: int) -> Surface:
    """It turns too fast for smoothing to be seen."""
    return transform.rotate(wheel, degrees) if degrees else wheel


class _Leaf:
    """The part that moves."""

    def __init__(self, door: Door, page: Page, box: Rect, right: int) -> None:
        self._door, self._box, self._theme = door, box, page.style.theme
        side = self._px(2 * LEAF_RADIUS)
        self._rect = Rect(box.centerx - side // 2, box.centery - side // 2, side, side)
        self._widest = widest_angle(self._rect, right)
        self._tumblers = door.variant and Tumblers(page.style, door.variant, door.code, box)
        self._spins = door.reveals if door.code else door.shuts + SHUTTING
        shown = door.title and (door.opens is None or page.now < door.opens + OPENING)
        self._name = self._name_plate(page) if shown else []

    @property
    def span(self) -> tuple[float, float]:
        """When it starts to move, and when it is still again."""
        door = self._door
        spin = stop_time(door.variant.length) if door.variant else BOLTS
        moves = [(door.shuts, door.shuts + SHUTTING + spin), (door.reveals, door.reveals + spin)]
        if door.opens is not None:
            moves.append((door.opens, door.opens + OPENING))
        moves = [move for move in moves if move[0] > NEVER / 2] or [(NEVER, NEVER + 9)]
        return min(start for start, _ in moves), max(end for _, end in moves)

    def _px(self, hundredths: float) -> int:
        return round(hundredths * self._box.w / 100)

    def _name_plate(self, page: Page) -> list[Sprite]:
        """The title, if it can be written large enough to read."""
        text, least = typeset.capitals(self._door.title), round(SMALL * page.style.text_scale)
        px = max(least, self._px(5.2))
        width = typeset.measure(text, typeset.Face(px, True))
        face = typeset.Face(min(px, px * self._px(38) // max(1, width)), True)
        if face.px < least or face.line_height > self._px(17):
            return []
        plate = Rect(
            0, 0, typeset.measure(text, face) + face.px * 4 // 3, face.line_height + face.px // 2
        )
        plate.midbottom = (self._box.centerx, self._box.centery - self._px(12.4))
        page.prose.append(self._door.title)
        return [
            skin(page.style, Skin.DISPLAY, plate, corner=face.px // 2),
            lettered(page, text, face, "text", plate),
        ]

    def _face(self, bolted: float, spun: float) -> list[Sprite]:
        (x, y), art = self._box.center, self._theme.art
        tint = None if self._theme.flat else self._door.metal.door
        sprites = [at(scaled(f"{art}/leaf.webp", self._rect.size, tint), *self._rect.topleft)]
        if self._door.locks:
            dress = dressing(self._door.locks, self._rect.w, self._theme)
            sprites.append(at(dress, *self._rect.topleft))
        reach, side = between(*_BOLT_RADII, bolted) * self._box.w / 100, self._px(BOLT_SIDE)
        for index, turn in enumerate(BOLT_TURNS):
            place = (x + reach * math.sin(turn * math.tau), y - reach * math.cos(turn * math.tau))
            sprites.append(centred(scaled(f"{art}/bolt-{index}.webp", (side, side)), place))
        size, down = (15, 18) if self._tumblers else (34, 7) if self._name else (46, 0)
        degrees = round((1 - bolted) * 144 / _WHEEL_STEP) * _WHEEL_STEP
        wheel = _turned(scaled(f"{art}/wheel.webp", (self._px(size),) * 2), degrees)
        sprites += [centred(wheel, (x, y + self._px(down))), *self._name]
        return sprites + (self._tumblers.sprites(spun) if self._tumblers else [])

    @cached_property
    def _front(self) -> Surface:
        picture = blank(self._rect.size)
        for box, image, _, skip in self._face(0, math.inf):
            picture.blit(image, (box[0] - self._rect.x, box[1] - self._rect.y), (skip, box[2:]))
        return picture

    def sprites(self, now: float) -> list[Sprite]:
        door, theme = self._door, self._theme
        ajar, bolted = (
            1 - part(now, door.shuts, SHUTTING) ** 2,
            part(now, door.shuts + SHUTTING, 0.15),
        )
        if door.opens is not None:
            ajar = max(ajar, ease_in_out(part(now, door.opens + BOLTS, SWING)))
            bolted = min(bolted, 1 - ease_in_out(part(now, door.opens, BOLTS)))
        if not ajar:
            return self._face(bolted, now - self._spins)
        side = self._px(2 * LEAF_RADIUS + 2)
        ground = f"{theme.art}/{'niche' if door.treasure else 'treasure'}.webp"
        inside = [centred(scaled(ground, (side, side)), self._box.center)]
        if door.treasure:
            prize = treasure_picture(door.treasure, self._px(_TREASURE_SIDE), theme)
            inside.append(centred(prize, self._box.center))
        if ajar == 1:
            return [*inside, standing_open(self._rect, self._widest, theme)]
        return [*inside, *swinging(self._front, self._rect, ajar * self._widest, theme)]
