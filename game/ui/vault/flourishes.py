"""The shower of coins and pegs for a win."""

import random

from pygame import Rect, Surface

from game.rules.variant import SYMBOLS
from game.ui.core import Node, Page, Wrapper
from game.ui.paint import centred
from game.ui.paint.baked import scaled
from game.ui.paint.pegs import peg
from game.ui.paint.sprite import Sprite

_PIECES = 28
_FALL = 1.6
_COIN_TURNS = (0, 1, 2, 3, 2, 1)


class Confetti(Wrapper):
    """Coins and pegs burst from the middle of its child at `start`. `plenty` multiplies them."""

    def __init__(self, child: Node, start: float, plenty: float = 1) -> None:
        super().__init__(child)
        self._start, self._count = start, round(_PIECES * plenty)

    def fill(self, page: Page, box: Rect) -> None:
        super().fill(page, box)
        style, rng = page.style, random.Random(0)
        reach, fall = min(box.w * 1.5, style.px(560)), style.size[1] - box.centery + style.px(30)
        throws = [
            (rng.uniform(-0.62, 0.62), rng.uniform(0.15, 0.5), rng.uniform(0, 0.3))
            for _ in range(self._count)
        ]

        def image(index: int, t: float) -> Surface:
            if index % 4 == 0 or style.theme.flat:
                return peg(SYMBOLS[index // 4 % 8], style.px(20), False, flat=style.theme.flat)
            turn = _COIN_TURNS[int(index + t * 26) % len(_COIN_TURNS)]
            return scaled(f"lit/coin-{turn}.webp", (style.px(26 + 10 * (index % 2)),) * 2)

        def burst(now: float) -> list[Sprite]:
            sprites = []
            for index, (across, up, wait) in enumerate(throws):
                if 0 < (t := (now - wait) / 0.7) < 1:
                    y = box.centery - 4.4 * up * reach * t * (1 - t) + fall * t * t
                    sprites.append(
                        centred(image(index, t), (box.centerx + across * reach * t**0.55, y))
                    )
            return sprites

        page.during(self._start, _FALL, burst, front=True)
