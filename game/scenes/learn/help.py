"""How to play, a page at a time."""

from dataclasses import dataclass

from game.input.actions import Input
from game.input.mapper import Mapper
from game.play.offer import Offer
from game.scenes import routes
from game.scenes.framework import Scene, turn_page
from game.scenes.learn.manual import TOPICS
from game.scenes.learn.pages import ManualPage, Reader
from game.text import formats
from game.text.translation import tr
from game.ui.core import Box, Column, Line, Node, Zoom
from game.ui.paint import Style
from game.ui.vault import beside, titled
from game.ui.widgets import Display, Entrance, Panel, Text, glyph, stepper

_POINT_GAP = 0.08


@dataclass(eq=False)
class HelpScene(Scene[routes.Help]):
    mapper: Mapper
    offer: Offer

    first_focus = "page-more"

    def set_up(self) -> None:
        offered = set(self.offer.modes)
        self._topics = [topic for topic in TOPICS if not topic.modes or offered & set(topic.modes)]
        own = (n for n, topic in enumerate(self._topics) if topic.modes == (self.route.topic,))
        self._index, self._turned = next(own, 0), self.now

    def _page(self) -> ManualPage:
        return self._topics[self._index].page(Reader(self.offer.modes, self.mapper, self._turned))

    def _place(self) -> str:
        return tr("Page {page} of {pages}", page=self._index + 1, pages=len(self._topics))

    def announcement(self) -> str:
        page = self._page()
        return formats.sentences((page.title, *page.points, page.described, self._place()))

    def intercept(self, item: Input) -> bool:
        return turn_page(item, self.view, self.output, "page", self._step)

    def _step(self, by: int) -> None:
        self._index, self._turned = (self._index + by) % len(self._topics), self.now
        self.view.offsets.clear()
        self.output.say(self.announcement())

    def build(self, style: Style) -> Node:
        page = self._page()
        points = (
            Entrance(
                Line(glyph("right", 14, "accent"), Text(point, 17).grown(), gap=9),
                self._turned + place * _POINT_GAP,
            )
            for place, point in enumerate(page.points)
        )
        words = Display(Zoom(Column(*points, gap=14, align=0.5), 1.3), (16, 12))
        picture = Panel(Zoom(page.picture), (14, 12))
        body = beside(style, picture.grown(1.6 if style.portrait else 1.2), words.grown(), 10)
        pager = Box(stepper("page", "", self._place(), self._step), most=(460, 50))
        return titled(self.nav.back, page.title, body, pager)
