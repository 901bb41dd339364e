"""A box that scrolls when, and only when, its content does not fit."""

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.text.translation import tr
from game.ui.art import icon
from game.ui.core.layout import Node
from game.ui.core.page import Control, Interaction, Page, Viewport
from game.ui.paint import Style, centred
from game.ui.paint.shapes import plate
from game.ui.paint.sprite import Sprite, at

_LEAST_HEIGHT = 125
_BAR = 5
GUTTER = 11
_BLEED = 8  # room at the sides for focus rings and glows
_ARROW = (52, 17)


def arrows(page: Page, viewport: Viewport) -> dict[int, Rect]:
    """The tabs on the edges that cut content off, by direction: -1 is up and 1 is down."""
    offset, rect = page.interaction.offsets.get(viewport.id, 0), viewport.rect
    width, height = map(page.style.px, _ARROW)
    edges = ((-1, offset > 0, rect.y), (1, offset < viewport.hidden, rect.bottom - height))
    return {
        way: Rect(rect.centerx - width // 2, y, width, height) for way, more, y in edges if more
    }


def _cut_edge(style: Style, rect: Rect, way: int, tab: Rect) -> list[Sprite]:
    night, line = style.theme.night, style.hairline(2)
    rule = plate((rect.w - style.px(GUTTER), line), 0, style.theme.accent)
    arrow = icon("down" if way > 0 else "up", tab.h * 5 // 4, night.on_accent, 3.4)
    return [
        at(rule, rect.x, rect.bottom - line if way > 0 else rect.y),
        at(plate(tab.size, tab.h // 3, night.accent, night.on_accent), *tab.topleft),
        centred(arrow, tab.center),
    ]


def _turn_page(interaction: Interaction, viewport: Viewport, *, scanning: bool) -> None:
    """One switch has no up or down, so it goes on through the text, and then back to the top."""
    if scanning and not interaction.scroll(viewport, viewport.step):
        interaction.scroll(viewport, -viewport.hidden)


class Scroll(Node):
    grow = 1.0

    def __init__(self, name: str, child: Node, *, gutter: bool = False) -> None:
        """With a `gutter` the bar's room is always kept, so that the content's width is steady."""
        self._id, self._child, self._gutter = f"scroll-{name}", child, gutter

    def least(self, style: Style) -> int:
        return self._child.least(style) + (style.px(GUTTER) if style.text_scale > 1 else 0)

    def height(self, style: Style, width: int) -> int:
        # Scrolling boxes never nest: inside one that scrolls, they are laid out in full.
        full = self._child.height(style, width)
        return (
            full
            if style.scrolls_whole
            else min(style.px(_LEAST_HEIGHT * min(style.text_scale, 1.3)), full)
        )

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        width = rect.w - style.px(GUTTER)
        whole = Rect(rect.topleft, (width, rect.h)) if self._gutter else rect
        if self._child.height(style, whole.w) <= rect.h:
            self._child.place(page, whole)
            return
        inner = style if style.scrolls_whole else replace(style, scrolls_whole=True)
        height = max(self._child.height(inner, width), rect.h + 1)
        viewport = Viewport(self._id, rect, height - rect.h)
        page.interaction.scroll(viewport, 0)
        offset = page.interaction.offsets[self._id]
        page.viewports.append(viewport)
        page.within, controls = viewport, len(page.controls)
        with page.clipped(rect.inflate(2 * style.px(_BLEED), 0)), page.styled(inner):
            self._child.place(page, Rect(rect.x, rect.y - offset, width, height))
        if len(page.controls) == controls or style.scanning:
            # With nothing inside to move to, or with one switch, the box itself takes the focus.
            turn = partial(_turn_page, page.interaction, viewport, scanning=style.scanning)
            page.add(Control(self._id, tr("More. Up and down scroll."), turn, rect))
        page.within = None
        for way, tab in arrows(page, viewport).items():
            page.draw(*_cut_edge(style, rect, way, tab))
        bar = style.px(_BAR)
        thumb = max(2 * bar, rect.h * rect.h // height)
        top = rect.y + (rect.h - thumb) * offset // viewport.hidden
        page.draw(
            at(plate((bar, rect.h), bar, style.theme.well), rect.right - bar, rect.y),
            at(plate((bar, thumb), bar, style.theme.accent), rect.right - bar, top),
        )
