"""Saying a picture in one sentence, in place of the scraps of text in it."""

from pygame import Rect

from game.ui.core.layout import Node, Wrapper
from game.ui.core.page import Page


class Spoken(Wrapper):
    """With no `text` its child is passed over in silence."""

    def __init__(self, child: Node, text: str = "") -> None:
        super().__init__(child)
        self._text = text

    def fill(self, page: Page, box: Rect) -> None:
        before = len(page.prose)
        super().fill(page, box)
        page.prose[before:] = [self._text] if self._text else []
