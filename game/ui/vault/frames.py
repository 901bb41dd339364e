"""The arrangements that most screens share."""

from pygame import Rect

from game.input.actions import Action
from game.text.translation import tr
from game.ui.core import Adaptive, Box, Column, Command, Flow, Node, Page, Scroll, Zoom
from game.ui.paint import Metal, Style
from game.ui.vault.door import Door
from game.ui.widgets import Button, Panel, Text, Title, glyph

_LEAST_DOOR = 140


def back_button(command: Command) -> Node:
    return Box(Button("back", tr("Back"), command, Action.BACK, icon="left"), least=(92, 0))


class _Titled(Adaptive):
    """In portrait Back goes to the foot, within a seated player's reach."""

    def __init__(
        self, back: Command, title: str, body: Node, footer: Node | None, aside: Node | None
    ) -> None:
        header = Flow(back_button(back), Title(title, 30, 0).grown(), aside, gap=14)
        self._wide = Box(Column(header, body, footer, gap=10), most=(1000, 1100))
        foot = Flow(Box(back_button(back), least=(0, 56)).grown(), aside)
        self._tall = Column(Title(title, 36), body, footer, foot, gap=10)

    def choice(self, style: Style, width: int) -> Node:
        return self._tall if style.portrait else self._wide


def titled(
    back: Command, title: str, body: Node, footer: Node | None = None, aside: Node | None = None
) -> Node:
    """A title and a Back button, with a body that scrolls if it must."""
    return _Titled(back, title, Scroll("body", body), footer, aside)


def beside(style: Style, first: Node, second: Node, gap: float = 12) -> Node:
    """Side by side, mirrored for a left-handed player, or one above the other in portrait."""
    if style.portrait:
        return Column(first, second, gap=gap).grown()
    parts = [part if part.grow else part.grown() for part in (first, second)]
    return Flow(*(parts[::-1] if style.left_handed else parts), gap=gap).grown()


class _WithinReach(Box):
    """In portrait it sits low, for a child or a seated player, with a door above if it fits."""

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        spare = max(0, rect.h - self.height(style, rect.w)) if style.portrait else 0
        above = Rect(rect.topleft, (rect.w, spare * 3 // 4)).inflate(-style.px(40), -style.px(40))
        if above.h >= style.px(_LEAST_DOOR):
            Door(Metal.STEEL).place(page, above)
        super().place(page, rect.move(0, spare // 4))


def notice(icon: str, title: str, *below: Node | None) -> Node:
    """A panel on an otherwise empty screen."""
    content = Column(glyph(icon, 52, "accent"), Title(title, 32), *below, gap=14, align=0.5)
    return Zoom(_WithinReach(Panel(content, pad=(24, 20)), most=(540, 0)), 1.15)


def nothing_yet(icon: str, text: str) -> Node:
    content = Column(glyph(icon, 48, "dim"), Text(text, 17, "dim", 0.5), gap=12, align=0.5)
    return Box(Zoom(content, 1.3), pad=16).grown()
