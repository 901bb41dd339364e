"""A code that is part of an explanation."""

from dataclasses import replace

from pygame import Rect

from game.ui.board.rows import CodeView
from game.ui.core import Page
from game.ui.paint import Style

_ZOOMS = (1.45, 1.3, 1.15)


class LargeCode(CodeView):
    """Large text leaves a `Zoom` round it no room, so there it enlarges itself, to its width."""

    def _zoomed(self, style: Style, width: int) -> Style:
        zooms = [zoom for zoom in _ZOOMS if style.large_text and zoom > style.zoom]
        styles = (replace(style, zoom=zoom) for zoom in zooms)
        return next((each for each in styles if self.least(each) <= width), style)

    def height(self, style: Style, width: int) -> int:
        return super().height(self._zoomed(style, width), width)

    def place(self, page: Page, rect: Rect) -> None:
        plain = page.style
        page.style = self._zoomed(plain, rect.w)
        super().place(page, rect)
        page.style = plain
