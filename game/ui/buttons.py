"""Things to press. A scene declares them; `focus` and `pointing` work them for every device."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import Rect, Surface

from game.input.actions import Action
from game.ui import typeset
from game.ui.art.cache import cached
from game.ui.art.shapes import glow, keycap, plate
from game.ui.layout import Box, Column, Flow, Line, Node
from game.ui.page import Command, Control, Page
from game.ui.sprite import at, centred
from game.ui.style import SMALL, TARGET, Style
from game.ui.text import Heading, Text, lettered
from game.ui.theme import BLACK, WHITE, Colour, Ink, Theme, mix
from game.ui.widgets import Panel, Picture, glyph

_T = TypeVar("_T")
BUTTON_RADIUS = 10
_LIP = 3
_PAD = 9
_LARGEST_PROMPTED = 1.5  # With larger text, prompts would push the controls off the screen.


def key_face(
    theme: Theme, *, primary: bool, tint: Ink | None, hover: bool
) -> tuple[Colour, Colour]:
    """The top and bottom shades of a button."""
    base = theme.accent if primary else theme.key
    if tint:
        base = mix(base, theme.ink(tint), 0.16)
    if hover:
        base = mix(base, WHITE, 0.08) if primary else mix(base, theme.edge, 0.11)
    return mix(base, WHITE, 0.13 if primary else 0.05), mix(base, BLACK, 0.05)


class Key(Box):
    """Any content as a button. `spoken` is what a screen reader calls it."""

    primary = False
    chosen = False
    tint: Ink | None = None
    discreet = False
    actions: tuple[Action, ...] = ()

    def __init__(
        self,
        name: str,
        spoken: str,
        command: Command,
        content: Node,
        pad: float | tuple[float, float] = (_PAD, 4),
    ) -> None:
        super().__init__(content, pad=pad, least=(TARGET, TARGET))
        self.name, self._spoken, self._command = name, spoken, command

    def fill(self, page: Page, box: Rect) -> None:
        style, theme, view = page.style, page.style.theme, page.view
        page.add(Control(self.name, self._spoken, self._command, box, self.actions, self.discreet))
        pressed = self.name in view.pressed and not self.discreet
        hover = self.name == view.hover and not self.discreet
        face = key_face(theme, primary=self.primary, tint=self.tint, hover=hover)
        edge = theme.accent if self.primary or self.chosen else theme.edge
        if self.primary:
            page.draw(centred(glow(box.size, style.px(10), theme.accent, 120), box.center))
        sink = style.px(_LIP) if pressed else 0
        size, lip = (box.w, box.h - sink), style.px(_LIP) - sink
        width = style.hairline(2.4 if self.chosen else 1)
        image = keycap(size, style.px(BUTTON_RADIUS), face, edge, width, lip)
        page.draw(at(image, box.x, box.y + sink))
        prose = len(page.prose)
        super().fill(page, box.move(0, sink - style.px(_LIP) // 2))
        del page.prose[prose:]


class _Prompted(Box):
    """A button's label, over the name of its key on the device in hand."""

    def __init__(self, child: Node, action: Action, ink: Ink) -> None:
        super().__init__(child)
        self._action, self._ink = action, ink

    @staticmethod
    def _face(style: Style) -> typeset.Face:
        return typeset.Face(style.text_px(SMALL), heading=False)

    def height(self, style: Style, width: int) -> int:
        if style.text_scale > _LARGEST_PROMPTED:
            return super().height(style, width)
        # The room is kept on every device, so that picking one up moves nothing.
        return super().height(style, width) + self._face(style).line_height

    def fill(self, page: Page, box: Rect) -> None:
        face, prompt = self._face(page.style), page.prompt(self._action)
        width = box.w + page.style.px(2 * _PAD - 4)
        fits = page.style.text_scale <= _LARGEST_PROMPTED and typeset.measure(prompt, face) <= width
        if not (prompt and fits):
            super().fill(page, box)
            return
        height = super().height(page.style, box.w)
        # Capitals have no tails, so the pair looks centred when it is set a little low and tight.
        tuck = page.style.px(2)
        top = box.y + (box.h - height - face.line_height) // 2 + tuck
        super().fill(page, Rect(box.x, top, box.w, height))
        below = Rect(box.centerx - width // 2, top + height - tuck, width, face.line_height)
        page.draw(lettered(page, prompt, face, self._ink, below))


class Button(Key):
    """A labelled button. Its `actions` also press it, and the first is shown as its prompt."""

    def __init__(
        self,
        name: str,
        text: str,
        command: Command,
        *actions: Action,
        icon: str = "",
        primary: bool = False,
        chosen: bool = False,
        spoken: str = "",
    ) -> None:
        ink: Ink = "on_accent" if primary else "accent" if chosen else "text"
        picture = glyph(icon, 19 if actions else 22, ink) if icon else None
        words = Heading(text, 18 if primary else 16, ink, 0.5) if text else None
        content: Node = Flow(picture, words, gap=6, align=0.5)
        if actions:
            content = _Prompted(content, actions[0], ink if primary else "dim")
        spoken = spoken or text
        super().__init__(name, f"{spoken}, chosen" if chosen else spoken, command, content)
        self.actions, self.primary, self.chosen = actions, primary, chosen


@cached
def _switch(height: int, theme: Theme, on: bool) -> Surface:
    size, line = (round(height * 1.8), height), max(1, height // 16)
    fill, edge = (theme.accent, None) if on else (theme.well, theme.edge)
    picture = plate(size, height, fill, edge, line).copy()
    inset = height // 6
    side = height - 2 * inset
    knob = plate((side, side), side, theme.on_accent if on else theme.dim)
    picture.blit(knob, (size[0] - side - inset if on else inset, inset))
    return picture


def toggle(name: str, title: str, on: bool, change: Callable[[bool], None]) -> Key:
    switch = Picture(lambda style, px: _switch(px, style.theme, on), 24, aspect=1.8)
    spoken = f"{title}: {'on' if on else 'off'}"
    return Key(name, spoken, lambda: change(not on), Flow(Text(title).grown(), switch), (12, 4))


def stepper(name: str, title: str, value: str, step: Callable[[int], None]) -> Node:
    """A value between two arrows. Its title, if it has one, stands above it."""
    said = f"{title}: {value}" if title else value
    middle = Column(
        Text(title, SMALL, "dim", 0.5) if title else None,
        Heading(value, 17, align=0.5),
        gap=0,
        align=0.5,
    )
    return Panel(
        Line(
            Button(f"{name}-less", "", lambda: step(-1), icon="left", spoken=f"{said}. Previous"),
            Box(middle, pad=(0, 2)).grown(),
            Button(f"{name}-more", "", lambda: step(1), icon="right", spoken=f"{said}. Next"),
            gap=4,
        ),
        pad=0,
    )


def cycled(choices: Sequence[_T], current: _T, by: int) -> _T:
    """The choice `by` places on from the current one, going round at the ends."""
    return choices[(choices.index(current) + by) % len(choices)]


class Tappable(Box):
    """Makes what is on show a short cut as well, provided that it is tall enough to hit."""

    def __init__(self, name: str, spoken: str, command: Command, child: Node) -> None:
        super().__init__(child)
        self._control = (name, spoken, command)

    def fill(self, page: Page, box: Rect) -> None:
        super().fill(page, box)
        if box.h >= page.style.px(TARGET - 1):
            page.add(Control(*self._control, box))
