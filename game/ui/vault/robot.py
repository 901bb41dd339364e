"""The safecracker robot that stands for the computer."""

import math

from pygame import Rect

from game.text.mood import Mood
from game.ui.core import Page, Scenery
from game.ui.paint import NEVER, centred
from game.ui.paint.baked import robot_file, scaled
from game.ui.paint.sprite import Sprite

_HOP = 0.45


class Robot(Scenery):
    """It hops at the time `stirred`."""

    def __init__(self, mood: Mood, size: float, stirred: float = NEVER) -> None:
        self._mood, self.size, self._stirred = mood, size, stirred

    def place(self, page: Page, rect: Rect) -> None:
        side = min(*rect.size, page.style.px(330))
        parts = [
            centred(scaled(robot_file(name, page.style.theme), (side, side)), rect.center)
            for name in ("body", self._mood)
        ]

        def hop(t: float) -> list[Sprite]:
            lift = side * 0.05 * abs(math.sin(2 * math.pi * t)) * (1 - t)
            return [part.moved(0, -lift) for part in parts]

        if page.style.reduced_motion:
            page.draw(*parts)
        else:
            page.during(self._stirred, _HOP, hop)
