"""The column beside a tray at large text, which takes the words that the tray has no room for."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.core import Box, Column, Node, Page, Scroll
from game.ui.core.scroll import GUTTER
from game.ui.paint import Style

_GAP = 4
_WORDS_SHARE = 0.3
"""The controls grow only into what is left after this much of the column."""


class Side(Node):
    """Neither a `note`, which scrolls with it, nor an `alert` at its foot moves the `controls`."""

    grow = 1.0

    def __init__(
        self, controls: Node, note: Node | None, rest: Sequence[Node | None], alert: Node | None
    ) -> None:
        self._controls, self._note, self._alert = controls, note, alert
        self._rest = Column(*rest, gap=_GAP)

    def least(self, style: Style) -> int:
        return Scroll("side", Column(self._controls, self._note, self._rest, self._alert)).least(
            style
        )

    def height(self, style: Style, width: int) -> int:
        return Scroll("side", self._controls).height(style, width)

    def place(self, page: Page, rect: Rect) -> None:
        style, body = page.style, rect.copy()
        width = rect.w - style.px(GUTTER)
        words = max(self._rest.height(style, width) + style.px(_GAP), rect.h * _WORDS_SHARE)
        controls = Box(self._controls, least=(0, (rect.h - words) / style.unit))
        content = Column(controls, self._note, self._rest, gap=_GAP)
        if self._alert:
            tall = min(self._alert.height(style, rect.w), rect.h * 3 // 5)
            body.h -= tall + style.px(_GAP)
        Scroll("side", content, gutter=True).place(page, body)
        if self._alert:
            Scroll("alert", self._alert).place(page, Rect(rect.x, rect.bottom - tall, rect.w, tall))
