"""Things to look at: panels, pictures, bars and entrances."""

from collections.abc import Callable

from pygame import Rect, Surface
from pygame.transform import scale_by

from game.ui.art import icon
from game.ui.art.skins import Skin, skin
from game.ui.core import Box, Cached, Column, Node, Page, Wrapper, Zoom
from game.ui.paint import Ink, Style, centred
from game.ui.paint.motion import between, ease_out
from game.ui.paint.shapes import plate, tube
from game.ui.paint.sprite import Sprite, at
from game.ui.widgets.lettering import Glow
from game.ui.widgets.text import Heading, label

_MIRRORED_ICONS = {"left": "right", "right": "left"}
_LARGEST_ICON = 30
_SCREWED = (170, 90)


class Panel(Box):
    """A steel plate, with screws if it is large. An `edge` in one of the inks lights its rim."""

    def __init__(
        self, child: Node, pad: float | tuple[float, float] = 12, edge: Ink | None = None
    ) -> None:
        super().__init__(child, pad=pad)
        self._edge = edge

    def fill(self, page: Page, box: Rect) -> None:
        style = page.style
        large = box.w >= style.px(_SCREWED[0]) and box.h >= style.px(_SCREWED[1])
        kind = Skin.SCREWED if large and max(self._pad) >= 12 else Skin.PLATE
        page.draw(skin(style, kind, box, self._edge))
        super().fill(page, box)


class Strip(Box):
    """A well sunk into a panel: one line of a list."""

    def __init__(self, child: Node, *, lit: bool = False, pad: float = 10) -> None:
        super().__init__(child, pad=(pad, 2))
        self._lit = lit

    def fill(self, page: Page, box: Rect) -> None:
        page.draw(skin(page.style, Skin.WELL, box, "accent" if self._lit else None))
        super().fill(page, box)


class Display(Box):
    """Black glass in a brass bezel. Its content has the night's inks in every theme."""

    def __init__(
        self, child: Node, pad: float | tuple[float, float] = (12, 7), edge: Ink | None = None
    ) -> None:
        super().__init__(child, pad=pad)
        self._edge = edge

    def fill(self, page: Page, box: Rect) -> None:
        with page.at_night():
            page.draw(skin(page.style, Skin.DISPLAY, box, self._edge))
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
        sprite = centred(self._draw(page.style, max(1, height)), rect.center)
        page.draw(sprite)
        if height > page.style.text_px(_LARGEST_ICON):
            page.keep_clear.append(Rect(sprite.box))


def glyph(name: str, size: float = 22, ink: Ink = "text") -> Picture:
    def draw(style: Style, px: int) -> Surface:
        shown = _MIRRORED_ICONS.get(name, name) if style.mirrored else name
        return icon(shown, px, style.theme.ink(ink))

    return Picture(draw, size)


class Meter(Node):
    """A bar of light, filled to a fraction."""

    def __init__(self, fraction: float, ink: Ink = "good") -> None:
        self._fraction, self._ink = fraction, ink

    def least(self, style: Style) -> int:
        return style.px(24)

    def height(self, style: Style, width: int) -> int:
        return style.px(7)

    def place(self, page: Page, rect: Rect) -> None:
        theme, height = page.style.theme, min(rect.h, page.style.px(12))
        top, filled = rect.centery - height // 2, max(height, round(rect.w * self._fraction))
        track = plate((rect.w, height), height, theme.well, None if theme.flat else theme.rim)
        page.draw(at(track, rect.x, top))
        if self._fraction > 0:
            page.draw(
                at(tube((filled, height), theme.ink(self._ink), flat=theme.flat), rect.x, top)
            )


class Entrance(Wrapper):
    """Its child rises into view at a given time."""

    SECONDS = 0.22

    def __init__(self, child: Node, start: float) -> None:
        super().__init__(child)
        self._start = start

    def fill(self, page: Page, box: Rect) -> None:
        rise = page.style.px(10)
        with page.effect(
            self._start,
            self.SECONDS,
            lambda sprite, t: sprite.moved(0, rise * (1 - ease_out(t))).faded(t),
        ):
            super().fill(page, box)


class Replacing(Entrance):
    """Until its child enters, something `older` stands in its place. The child must hide it."""

    def __init__(self, child: Node, older: Node, start: float) -> None:
        super().__init__(child, start)
        self._older = older

    def fill(self, page: Page, box: Rect) -> None:
        if page.now < self._start + self.SECONDS and not page.style.reduced_motion:
            self._older.place(page, box)
        super().fill(page, box)


class Stamped(Wrapper):
    """Its child comes down from above the glass at a given time, and lands hard."""

    SECONDS = 0.2

    def __init__(self, child: Node, start: float) -> None:
        super().__init__(child)
        self._start = start

    def fill(self, page: Page, box: Rect) -> None:
        def fall(sprite: Sprite, t: float) -> Sprite:
            if t == 0:
                return sprite.faded(0)
            zoom, (x, y) = 1 + 0.6 * (1 - t * t), Rect(sprite.box).center
            place = (between(box.centerx, x, zoom), between(box.centery, y, zoom))
            return centred(scale_by(sprite.image, zoom), place).faded(min(1, 3 * t))

        with page.effect(self._start, self.SECONDS, fall):
            super().fill(page, box)


def figure(name: str, value: Node) -> Node:
    """A glowing value under its name, for a display."""
    return Column(label(name, 0.5), Glow(value), gap=0, align=0.5)


def stat(
    name: str, value: str, ink: Ink = "accent", size: float = 28, *, roomy: bool = False
) -> Node:
    """A labelled figure in its own display. A `roomy` one grows to fill it."""

    def make() -> Node:
        content = figure(name, Heading(value, size, ink, 0.5))
        return Display(Zoom(content) if roomy else content, pad=(10, 6))

    return Cached(("stat", name, value, ink, size, roomy), make).grown()


def poster(*content: Node) -> Node:
    """A panel whose content is centred, and enlarged to suit it."""
    return Panel(Zoom(Column(*content, gap=12, align=0.5)), (16, 10)).grown()
