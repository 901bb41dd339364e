"""How to play, a page at a time."""

from dataclasses import dataclass

from game.input.mapper import Mapper
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.learn.manual import DIGITS_PAGE, PAGES
from game.ui.buttons import stepper
from game.ui.frames import beside, titled
from game.ui.layout import Box, Column, Node, Zoom
from game.ui.style import Style
from game.ui.text import Text
from game.ui.widgets import Panel


@dataclass(eq=False)
class HelpScene(Scene[routes.Help]):
    mapper: Mapper

    first_focus = "page-more"

    def set_up(self) -> None:
        self._index = PAGES.index(DIGITS_PAGE) if self.route.topic == "digits" else 0

    def announcement(self) -> str:
        page = PAGES[self._index]
        return " ".join((f"{page.title}.", *page.paragraphs))

    def _step(self, by: int) -> None:
        self._index = (self._index + by) % len(PAGES)
        self.view.offsets.clear()
        self.output.say(self.announcement())

    def build(self, style: Style) -> Node:
        page = PAGES[self._index]
        size = 17
        words = Column(
            *(Text(paragraph, size) for paragraph in page.paragraphs), gap=size * 0.7, align=0.5
        )
        picture = Zoom(page.picture(self.mapper))
        body = beside(style, Panel(picture).grown(), Panel(Zoom(words, 1.3), (16, 10)).grown(1.15))
        pager = stepper("page", "", f"Page {self._index + 1} of {len(PAGES)}", self._step)
        return titled(self.nav.back, page.title, body, Box(pager, least=(0, 50), most=(460, 50)))
