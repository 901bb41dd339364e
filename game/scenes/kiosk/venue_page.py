"""A page of the venue's own words."""

from dataclasses import dataclass

from game.scenes import routes
from game.scenes.framework import Scene
from game.text import formats
from game.text.kiosk import breakable, venue_page_title
from game.ui.core import Column, Node, Zoom
from game.ui.paint import Metal, Style
from game.ui.vault import Door, titled
from game.ui.widgets import Branding, Panel, Text
from game.ui.widgets.nameplate import nameplate


@dataclass(eq=False)
class VenuePageScene(Scene[routes.VenuePage]):
    branding: Branding

    def build(self, style: Style) -> Node:
        branding = self.branding
        paragraphs = (
            Text(formats.isolated(breakable(part)), 17) for part in branding.page_text.split("\n\n")
        )
        page = Panel(Zoom(Column(*paragraphs, gap=14, align=0.5)), (28, 16))
        door = Door(Metal.STEEL) if style.portrait else None
        body = Column(nameplate(branding, 22), door, page.grown())
        return titled(self.nav.back, venue_page_title(branding.page_title), body)
