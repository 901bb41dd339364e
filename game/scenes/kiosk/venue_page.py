"""A page of the venue's own words."""

from dataclasses import dataclass

from game.scenes import routes
from game.scenes.framework.base import Scene
from game.text import formats
from game.text.kiosk import breakable, venue_page_title
from game.ui.core.layout import Column, Node, Zoom
from game.ui.paint.metal import Metal
from game.ui.paint.style import Style
from game.ui.vault.door import Door
from game.ui.vault.frames import titled
from game.ui.widgets.branding import Branding
from game.ui.widgets.nameplate import nameplate
from game.ui.widgets.panels import Panel
from game.ui.widgets.text import Text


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
