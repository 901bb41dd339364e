"""How to play, a page at a time."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Input
from game.input.mapper import Mapper
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.scenes import routes
from game.scenes.framework import ManualPage, Pager, Reader, Scene
from game.scenes.learn.manual import pages
from game.scenes.parts.launch import teach
from game.text import formats
from game.text.translation import tr
from game.ui.core import Box, Column, Line, Node, Zoom
from game.ui.paint import Style
from game.ui.vault import beside, titled
from game.ui.widgets import Button, Display, Entrance, Panel, Text, glyph

_POINT_GAP = 0.08


@dataclass(eq=False)
class HelpScene(Scene[routes.Help]):
    mapper: Mapper
    offer: Offer
    preferences: Preferences

    first_focus = "page-more"

    def set_up(self) -> None:
        shown = self.shell.presentations
        self._pages = pages(self.offer.modes, shown)
        self._pager = Pager(self, "page", len(self._pages))
        own = shown[self.route.topic].pages if self.route.topic else ()
        self._pager.index = next((n for n, page in enumerate(self._pages) if page in own), 0)

    def _page(self) -> ManualPage:
        return self._pages[self._pager.index](
            Reader(self.offer.modes, self.mapper, self._pager.turned)
        )

    def announcement(self) -> str:
        page = self._page()
        return formats.sentences((page.title, *page.points, page.described, self._pager.place))

    def intercept(self, item: Input) -> bool:
        return self._pager.intercept(item)

    def build(self, style: Style) -> Node:
        page = self._page()
        points = (
            Entrance(
                Line(glyph("right", 14, "accent"), Text(point, 17).grown(), gap=9),
                self._pager.turned + place * _POINT_GAP,
            )
            for place, point in enumerate(page.points)
        )
        words = Display(Zoom(Column(*points, gap=14, align=0.5), 1.3), (16, 12))
        picture = Panel(Zoom(page.picture), (14, 12))
        body = beside(style, picture.grown(1.6 if style.portrait else 1.2), words.grown(), 10)
        pager = Box(self._pager.stepper(), most=(460, 50))
        lesson = partial(teach, self.nav, self.offer, self.preferences)
        tutorial = Button("tutorial", tr("Tutorial"), lesson, icon="play")
        # From Pause it would lead away from the game in play.
        aside = None if self.route.topic else tutorial
        return titled(self.nav.back, page.title, body, pager, aside)
