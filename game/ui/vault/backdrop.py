"""What lies behind a screen."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui.art.walls import wall
from game.ui.core import Node, Page, Wrapper
from game.ui.paint import Metal, Style


class Backdrop(Wrapper):
    """Wraps a screen's root. The wall in a metal's light, or any picture of the screen's size.

    The outermost one stands.
    """

    def __init__(self, child: Node, ground: Metal | Callable[[Style], Surface]) -> None:
        super().__init__(child)
        self._ground = ground

    def fill(self, page: Page, box: Rect) -> None:
        style, ground = page.style, self._ground
        page.backdrop = page.backdrop or (
            wall(style.size, style.theme, ground) if isinstance(ground, Metal) else ground(style)
        )
        super().fill(page, box)
