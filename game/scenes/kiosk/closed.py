"""Outside opening hours: black and silent until it is touched."""

from pygame import Surface

from game.input.actions import Input
from game.scenes import routes
from game.scenes.framework import Scene, is_a_press
from game.ui.core import Node, Space
from game.ui.paint import Style, cached
from game.ui.vault import Backdrop


@cached
def _black(size: tuple[int, int]) -> Surface:
    return Surface(size)


class ClosedScene(Scene[routes.Closed]):
    silent = continues = True

    def intercept(self, item: Input) -> bool:
        if is_a_press(item):
            self.nav.reset(routes.Menu(woken=True))
        return True

    def build(self, style: Style) -> Node:
        return Backdrop(Space(), lambda style: _black(style.size))
