"""Things to look at: panels, pictures, bars and entrances."""

from collections.abc import Callable

from pygame import Rect, Surface

from game.ui.art.icons import icon
from game.ui.art.shapes import bar, plate
from game.ui.layout import Box, Column, Node, Zoom
from game.ui.motion import NEVER, between, ease_out
from game.ui.page import Page
from game.ui.sprite import Sprite, at, centred
from game.ui.style import Style
from game.ui.text import Heading, label
from game.ui.theme import Ink

RADIUS = 12
_MIRRORED_ICONS = {"left": "right", "right": "left"}


class Panel(Box):
    """A raised box. An `edge` in one of the theme's inks draws the eye to it."""

    def __init__(
        self, child: Node, pad: float | tuple[float, float] = 12, edge: Ink | None = None
    ) -> None:
        super().__init__(child, pad=pad)
        self._edge = edge

    def fill(self, page: Page, box: Rect) -> None:
        style, theme = page.style, page.style.theme
        edge, width = (theme.ink(self._edge), 2) if self._edge else (theme.rim, 1)
        image = plate(box.size, style.px(RADIUS), theme.panel, edge, style.hairline(width))
        page.draw(at(image, *box.topleft))
        super().fill(page, box)


class Strip(Box):
    """One line of a list inside a panel."""

    def __init__(self, child: Node, *, lit: bool = False, pad: float = 10) -> None:
        super().__init__(child, pad=(pad, 2))
        self._lit = lit

    def fill(self, page: Page, box: Rect) -> None:
        style, theme = page.style, page.style.theme
        edge = theme.accent if self._lit else None
        page.draw(
            at(plate(box.size, style.px(8), theme.row, edge, style.hairline(2)), *box.topleft)
        )
        super().fill(page, box)


class Picture(Node):
    """`draw(style, height)` makes it. It grows with its box, from `size` to `most` units high."""

    def __init__(
        self,
        draw: Callable[[Style, int], Surface],
        size: float,
        *,
        most: float = 0,
        aspect: float = 1,
    ) -> None:
        self._draw, self._size, self._most, self._aspect = draw, size, max(most, size), aspect

    def least(self, style: Style) -> int:
        return round(style.text_px(self._size) * self._aspect)

    def height(self, style: Style, width: int) -> int:
        return style.text_px(self._size)

    def place(self, page: Page, rect: Rect) -> None:
        height = min(rect.h, page.style.text_px(self._most), int(rect.w / self._aspect))
        page.draw(centred(self._draw(page.style, max(1, height)), rect.center))


def glyph(name: str, size: float = 22, ink: Ink = "text") -> Picture:
    def draw(style: Style, px: int) -> Surface:
        shown = _MIRRORED_ICONS.get(name, name) if style.mirrored else name
        return icon(shown, px, style.theme.ink(ink))

    return Picture(draw, size)


class Meter(Node):
    """A bar filled to a fraction, which can slide there from an earlier one."""

    def __init__(
        self, fraction: float, ink: Ink = "good", since: tuple[float, float] = (0.0, NEVER)
    ) -> None:
        self._fraction, self._ink, self._since = fraction, ink, since

    def least(self, style: Style) -> int:
        return style.px(24)

    def height(self, style: Style, width: int) -> int:
        return style.px(7)

    def place(self, page: Page, rect: Rect) -> None:
        theme, height = page.style.theme, min(rect.h, page.style.px(12))
        top, (before, start) = rect.centery - height // 2, self._since
        track = theme.well if theme.rim == theme.text else theme.rim
        page.draw(at(plate((rect.w, height), height, track), rect.x, top))

        def slide(t: float) -> list[Sprite]:
            fraction = between(before, self._fraction, ease_out(t))
            size = (max(height, round(rect.w * fraction)), height)
            image = (plate if t == 1 else bar)(size, height, theme.ink(self._ink))
            return [at(image, rect.x, top)] if fraction > 0 else []

        page.during(start, 0.45, slide)


class Entrance(Box):
    """Its child rises into view at a given time."""

    def __init__(self, child: Node, start: float) -> None:
        super().__init__(child)
        self._start, self.grow = start, child.grow

    def fill(self, page: Page, box: Rect) -> None:
        rise = page.style.px(10)
        with page.effect(
            self._start, 0.22, lambda sprite, t: sprite.moved(0, rise * (1 - ease_out(t))).faded(t)
        ):
            super().fill(page, box)


def stat(
    name: str, value: str, ink: Ink = "text", size: float = 28, *, roomy: bool = False
) -> Node:
    """A labelled figure on its own panel. A `roomy` one grows to fill it."""
    figure = Column(label(name), Heading(value, size, ink), gap=1, align=0.5)
    return Panel(Zoom(figure) if roomy else figure, pad=(12, size / 5)).grown()


def poster(*content: Node) -> Node:
    """A panel whose content is centred, and enlarged to suit it."""
    return Panel(Zoom(Column(*content, gap=12, align=0.5)), (16, 10)).grown()
