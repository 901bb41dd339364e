"""Decoration that moves: confetti, and the shapes that drift behind the menu."""

import math
import random

from pygame import Rect

from game.rules.variant import SYMBOLS
from game.ui.art.pegs import faint_peg, silhouette
from game.ui.layout import Box, Node
from game.ui.motion import NEVER
from game.ui.page import Page
from game.ui.sprite import Sprite, centred

_PIECES = 56
_FALL = 2.8
_TURN_STEP = 30
_DRIFTERS = 12
_ARRIVAL = 0.03
_GOLDEN = 0.618034


class Confetti(Box):
    """Bursts over its child from `start`, in the symbols' shapes."""

    def __init__(self, child: Node, start: float) -> None:
        super().__init__(child)
        self._start = start

    def fill(self, page: Page, box: Rect) -> None:
        super().fill(page, box)
        (width, height), size, rng = page.style.size, page.style.px(21), random.Random(0)
        pieces = [
            (SYMBOLS[index % 8], rng.uniform(-0.5, 0.5), rng.uniform(0.5, 1.1), rng.uniform(-4, 4))
            for index in range(_PIECES)
        ]

        def burst(t: float) -> list[Sprite]:
            if t in (0, 1):
                return []
            spread, rise = 1 - math.exp(-6 * t), 1 - math.exp(-9 * t)
            return [
                centred(
                    silhouette(symbol, size, round(spin * t * 8) % 12 * _TURN_STEP),
                    (
                        width * (0.5 + across * spread) + size * math.sin(spin * 3 * t),
                        height * (1.0 - up * rise + 1.2 * t * t),
                    ),
                )
                for symbol, across, up, spin in pieces
            ]

        page.during(self._start, _FALL, burst, front=True)


class Drift(Box):
    """Faint symbols lie behind its child, from `start`. If they are `moving`, they rise slowly."""

    def __init__(self, child: Node, *, moving: bool = True, start: float = NEVER) -> None:
        super().__init__(child)
        self._moving, self._start = moving, start

    def fill(self, page: Page, box: Rect) -> None:
        style, (width, height) = page.style, page.style.size

        def drifter(index: int, now: float) -> Sprite:
            symbol, size = SYMBOLS[index * 3 % 8], style.px(32 + 9 * (index % 3))
            image = faint_peg(symbol, size, style.theme.light, index * 47 % 60 - 30)
            along = (index * _GOLDEN - now / (60 + index * 7 % 30)) % 1
            y = (height + 2 * image.height) * along - image.height
            return centred(image, (width * (index + 0.5) / _DRIFTERS, y))

        def drift(now: float) -> list[Sprite]:
            arrived = min(_DRIFTERS, int((now - self._start) / _ARRIVAL))
            return [drifter(index, now) for index in range(arrived)]

        if style.theme.halo == style.theme.backdrop:
            pass  # A theme with a plain backdrop wants nothing on it.
        elif self._moving and not style.reduced_motion:
            page.always(drift)
        else:
            page.draw(*(drifter(index, 0) for index in range(_DRIFTERS)))
        super().fill(page, box)
