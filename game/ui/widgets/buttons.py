"""Things to press. A scene declares them; `focus` and `pointing` work them for every device."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from typing import TypeVar

from pygame import Rect, Surface

from game.input.actions import Action
from game.text.controls import with_choice, with_value
from game.text.translation import tr
from game.ui import typeset
from game.ui.art.skins import Skin, skin
from game.ui.core import Box, Cached, Column, Command, Control, Flow, Line, Node, Page, Zoom
from game.ui.paint import BLACK, SMALL, Ink, Style, cached
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import plate, tube
from game.ui.paint.style import TARGET
from game.ui.paint.theme import Theme
from game.ui.widgets.panels import Display, Picture, glyph
from game.ui.widgets.text import Heading, Text, lettered

_T = TypeVar("_T")
BUTTON_RADIUS = 10
_LIP = 2.8
_PAD = 10
_PROMPT = 10
_LARGEST_PROMPTED = 1.5  # With larger text, prompts would push the controls off the screen.
_SKINS = ((Skin.KEY, Skin.KEY_DOWN), (Skin.GOLD, Skin.GOLD_DOWN))


class Key(Box):
    """Any content as a button. `spoken` is what a screen reader calls it."""

    primary = False
    chosen = False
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
        style, interaction = page.style, page.interaction
        page.add(Control(self.name, self._spoken, self._command, box, self.actions))
        pressed = self.name in interaction.pressed
        hover = self.name == interaction.hover
        edge: Ink | None = "accent" if self.chosen else None
        page.draw(skin(style, _SKINS[self.primary][pressed], box, edge, hover=hover))
        prose = len(page.prose)
        with page.at_night() if self.primary else nullcontext():
            super().fill(page, box.move(0, style.px(_LIP / 2) * (1 if pressed else -1)))
        del page.prose[prose:]


class _Prompted(Box):
    """A button's label, over the name of its key on the device in hand."""

    def __init__(self, child: Node, action: Action, ink: Ink) -> None:
        super().__init__(child)
        self._action, self._ink = action, ink

    @staticmethod
    def _face(style: Style) -> typeset.Face:
        return typeset.Face(max(round(SMALL * style.text_scale), style.text_px(_PROMPT)), False)

    def height(self, style: Style, width: int) -> int:
        if style.text_scale > _LARGEST_PROMPTED:
            return super().height(style, width)
        # The room is kept on every device, so that picking one up moves nothing.
        return super().height(style, width) + self._face(style).line_height

    def fill(self, page: Page, box: Rect) -> None:
        face, prompt = self._face(page.style), page.prompt(self._action)
        width = box.w + page.style.px(2 * _PAD - 12)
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

        def label() -> Node:
            picture = glyph(icon, 15 if actions else 22, ink) if icon else None
            words = Heading(text, 20 if primary else 16, ink, 0.5) if text else None
            return Flow(picture, words, gap=6, align=0.5)

        content: Node = Cached((name, text, icon, ink, actions), label)
        if actions:
            content = _Prompted(content, actions[0], ink if primary else "dim")
        spoken = with_choice(spoken or text, chosen=chosen)
        super().__init__(
            name, spoken, command, content, (_PAD + 3 if icon and actions else _PAD, 4)
        )
        self.actions, self.primary, self.chosen = actions, primary, chosen


@cached
def _switch(height: int, theme: Theme, on: bool) -> Surface:
    size, line = (round(height * 1.8), height), max(1, height // 16)
    picture = plate(size, height, theme.well, theme.edge, line).copy()
    if on:
        picture.blit(tube(size, theme.night.accent, flat=theme.flat), (0, 0))
    side = height - 2 * line
    knob = scaled(f"{theme.name}/pin-solid.png", (side, side))
    corner = (size[0] - side - line if on else line, line)
    picture.blits([(plate((side, side), side, BLACK), corner), (knob, corner)], doreturn=False)
    return picture


def toggle(name: str, title: str, on: bool, change: Callable[[bool], None]) -> Key:
    switch = Picture(lambda style, px: _switch(px, style.theme, on), 24, aspect=1.8)
    spoken = tr("{setting}: on", setting=title) if on else tr("{setting}: off", setting=title)
    return Key(name, spoken, lambda: change(not on), Flow(Text(title).grown(), switch), (12, 4))


def stepper(name: str, title: str, value: str, step: Callable[[int], None]) -> Node:
    """A value between two arrows. Its title, if it has one, stands above it."""
    said = with_value(title, value) if title else value
    middle = Column(
        Text(title, SMALL, "dim", 0.5) if title else None,
        Heading(value, 17, "accent", 0.5),
        gap=0,
        align=0.5,
    )
    return Line(
        Button(
            f"{name}-less",
            "",
            lambda: step(-1),
            icon="left",
            spoken=tr("{choice}. Previous", choice=said),
        ),
        Display(Zoom(middle, 1.3), pad=(5, 4)).grown(),
        Button(
            f"{name}-more",
            "",
            lambda: step(1),
            icon="right",
            spoken=tr("{choice}. Next", choice=said),
        ),
        gap=2,
    )


def cycled(choices: Sequence[_T], current: _T, by: int) -> _T:
    """The choice `by` places on from the current one, going round at the ends."""
    return choices[(choices.index(current) + by) % len(choices)]
