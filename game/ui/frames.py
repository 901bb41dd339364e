"""The arrangements that most screens share."""

from pygame import Rect

from game.input.actions import Action
from game.text.translate import tr
from game.ui.buttons import Button
from game.ui.flourishes import Drift
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.page import Command, Page
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, Text
from game.ui.widgets import Panel, glyph


def back_button(command: Command) -> Node:
    return Box(Button("back", tr("Back"), command, Action.BACK, icon="left"), least=(92, 0))


def titled(
    back: Command, title: str, body: Node, footer: Node | None = None, aside: Node | None = None
) -> Node:
    """A heading with a Back button, over a body that scrolls if it must."""
    header = Flow(back_button(back), Heading(title, 26).grown(), aside, gap=14)
    return Box(Column(header, Scroll("body", body), footer, gap=10), most=(1000, 1100))


def beside(style: Style, first: Node, second: Node, gap: float = 12) -> Node:
    """Side by side, mirrored for a left-handed player, or one above the other in portrait."""
    if style.portrait:
        return Column(first, second, gap=gap).grown()
    parts = [part if part.grow else part.grown() for part in (first, second)]
    return Flow(*(parts[::-1] if style.left_handed else parts), gap=gap).grown()


class _WithinReach(Box):
    """In portrait it sits below the middle, for a child or a seated player."""

    def place(self, page: Page, rect: Rect) -> None:
        spare = max(0, rect.h - self.height(page.style, rect.w))
        super().place(page, rect.move(0, spare // 4 if page.style.portrait else 0))


def notice(icon: str, title: str, *below: Node | None) -> Node:
    """A panel on an otherwise empty screen."""
    content = Column(
        glyph(icon, 52, "accent"), Heading(title, 30, align=0.5), *below, gap=14, align=0.5
    )
    return Drift(
        Zoom(_WithinReach(Panel(content, pad=(24, 20)), most=(540, 0)), 1.15), moving=False
    )


def nothing_yet(icon: str, text: str) -> Node:
    content = Column(glyph(icon, 48, "dim"), Text(text, 17, "dim", 0.5), gap=12, align=0.5)
    return Box(Zoom(content, 1.3), pad=16).grown()
