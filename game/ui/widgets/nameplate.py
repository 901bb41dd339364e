"""A venue's name, logo and sponsor, in its own colour."""

from dataclasses import replace

from pygame import SRCALPHA, Rect, Surface, transform

from game.text import formats
from game.ui.core import Column, Line, Node, Page, Scenery, Wrapper
from game.ui.paint import BLACK, SMALL, WHITE, Style, cached, centred
from game.ui.paint.contrast import contrast
from game.ui.paint.shapes import plate
from game.ui.paint.theme import Colour
from game.ui.widgets.branding import Branding
from game.ui.widgets.panels import Panel, Picture
from game.ui.widgets.text import Heading, Text

_WIDEST_LOGO = 3.5
_LEAST_CONTRAST = 3
_OPAQUE = 250


class InVenueColour(Wrapper):
    """Within it, the accent is the venue's."""

    def __init__(self, child: Node, branding: Branding) -> None:
        super().__init__(child)
        self._branding = branding

    def fill(self, page: Page, box: Rect) -> None:
        style = page.style
        theme = replace(style.theme, accent=self._branding.colour(style.theme))
        with page.styled(replace(style, theme=theme)):
            super().fill(page, box)


@cached
def _fitted(logo: Surface, size: tuple[int, int], ground: Colour) -> Surface:
    """A cut-out that would be lost on the panel is given a card to stand on."""
    whole = Surface(logo.size, SRCALPHA)  # Only 32-bit pictures can be scaled smoothly.
    whole.blit(logo, (0, 0))
    red, green, blue, _ = transform.average_color(whole, consider_alpha=True)
    opacity = transform.average_color(whole)[3]
    colour, card = (red, green, blue), Surface(size, SRCALPHA)
    room = card.get_rect()
    if contrast(colour, ground) < _LEAST_CONTRAST and opacity < _OPAQUE:
        paper = max(WHITE, BLACK, key=lambda paper: contrast(colour, paper))
        card.blit(plate(size, size[1] // 8, paper), (0, 0))
        room.inflate_ip(-size[1] // 6, -size[1] // 6)
    place = whole.get_rect().fit(room)
    card.blit(transform.smoothscale(whole, (max(1, place.w), max(1, place.h))), place)
    return card


def _logo(logo: Surface, size: float) -> Node:
    aspect = min(max(logo.width / logo.height, 0.5), _WIDEST_LOGO)

    def draw(style: Style, px: int) -> Surface:
        return _fitted(logo, (max(1, round(px * aspect)), px), style.theme.panel)

    return Picture(draw, size, aspect=aspect)


class VenuePicture(Scenery):
    """It keeps its own proportions."""

    size = 180

    def __init__(self, picture: Surface) -> None:
        self._picture = picture

    def place(self, page: Page, rect: Rect) -> None:
        box = self._picture.get_rect().fit(rect)
        size = (max(1, box.w), max(1, box.h))
        page.draw(centred(_fitted(self._picture, size, page.style.theme.panel), rect.center))
        page.keep_clear.append(box)


class _Spread(Line):
    """Centred as one piece where there is room, and wrapping its words where there is not."""

    def __init__(self, logo: Node | None, words: Node) -> None:
        super().__init__(logo, words.grown(), gap=14)

    def place(self, page: Page, rect: Rect) -> None:
        super().place(page, rect.inflate(min(0, self.natural(page.style) + 2 - rect.w), 0))


def nameplate(branding: Branding, size: float) -> Node | None:
    """`size` is that of the name. None if the venue has given nothing to show."""
    name, sponsor = branding.name, branding.sponsor
    if not (name or sponsor or branding.logo):
        return None
    words = Column(
        Heading(formats.isolated(name), size, "accent", 0.5) if name else None,
        Text(formats.isolated(sponsor), SMALL, align=0.5) if sponsor else None,
        gap=0,
        align=0.5,
    )
    logo = _logo(branding.logo, size * 1.7) if branding.logo else None
    return InVenueColour(Panel(_Spread(logo, words), (11, 7), "accent"), branding)
