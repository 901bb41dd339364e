"""A page of the venue's own words and picture."""

from dataclasses import dataclass

from game.scenes import routes
from game.scenes.framework import Scene
from game.text import formats
from game.text.kiosk import breakable, venue_page_title
from game.ui.core import Adaptive, Box, Column, Flow, Node, Zoom
from game.ui.paint import Metal, Style
from game.ui.vault import Door, titled
from game.ui.widgets import Branding, Panel, Text
from game.ui.widgets.nameplate import VenuePicture, nameplate

_FULLEST = 0.62


class _Illustrated(Adaptive):
    """The picture stands beside words that fit on the screen, and above those that scroll."""

    def __init__(self, picture: Node, words: Node) -> None:
        self._beside = Flow(picture, words, gap=24)
        self._above = Column(Box(picture).grown(2), words, gap=16)

    def choice(self, style: Style, width: int) -> Node:
        fits = width and self._beside.height(style, width) <= style.size[1] * _FULLEST
        return self._beside if fits and not style.portrait else self._above


@dataclass(eq=False)
class VenuePageScene(Scene[routes.VenuePage]):
    branding: Branding

    def build(self, style: Style) -> Node:
        branding = self.branding
        paragraphs = (
            Text(formats.isolated(breakable(part)), 17) for part in branding.page_text.split("\n\n")
        )
        content: Node = Zoom(Column(*paragraphs, gap=14, align=0.5)).grown(1.2)
        if branding.page_picture:
            picture = VenuePicture(branding.page_picture)
            content = _Illustrated(picture, content) if branding.page_text else picture
        door = Door(Metal.STEEL) if style.portrait and not branding.page_picture else None
        body = Column(nameplate(branding, 22), door, Panel(content, (28, 16)).grown())
        return titled(self.nav.back, venue_page_title(branding.page_title), body)
