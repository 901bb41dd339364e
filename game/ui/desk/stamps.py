"""The three rubber stamps."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.input.actions import Action, Device
from game.rules.shapes import Shape
from game.text import match as words
from game.text.translation import tr
from game.ui.core import Column, Command, Control, Grid, LeftToRight, Node, Page
from game.ui.desk import ink
from game.ui.desk.colours import colours
from game.ui.desk.paper import Paper
from game.ui.paint import NEVER, SMALL, Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import css, plate, svg
from game.ui.paint.sprite import Sprite
from game.ui.widgets import Heading, Text

DIRECTIONS = {Action.LEFT: Shape.SQUARE, Action.UP: Shape.DIAMOND, Action.RIGHT: Shape.CIRCLE}
"""The way to push for each stamp, which is also where it stands."""
KEYS = {"1": Shape.SQUARE, "2": Shape.DIAMOND, "3": Shape.CIRCLE}
_ASPECT = 96 / 108
_LEAST, _MOST = 66, 150
_PROMPT = 22


def stamp_id(kind: Shape) -> str:
    return f"stamp-{kind.name.lower()}"


class _Stamp(Node):
    def __init__(self, kind: Shape, command: Command | None, used: float, steered_by: str) -> None:
        self._kind, self._command, self._used, self._steered_by = kind, command, used, steered_by
        name, meaning = words.shape_name(kind), words.shape_meaning(kind)
        self._spoken = tr("{shape}: {meaning}", shape=name, meaning=meaning)
        lines = Column(Heading(name, SMALL, align=0.5), Text(meaning, SMALL, align=0.5), gap=0)
        self._label = Paper(lines, pad=(3, 2))

    def least(self, style: Style) -> int:
        return style.px(_LEAST) if style.large_text else self._label.least(style)

    def _label_height(self, style: Style, width: int) -> int:
        """Large labels would part the three, so screens then show the legend instead."""
        return 0 if style.large_text else self._label.height(style, width)

    def height(self, style: Style, width: int) -> int:
        return style.text_px(_LEAST) + self._label_height(style, width)

    def place(self, page: Page, rect: Rect) -> None:
        style, name = page.style, stamp_id(self._kind)
        words_height = self._label_height(style, rect.w)
        height = min(rect.h - words_height, style.px(_MOST), round(rect.w / _ASPECT))
        whole = Rect(0, 0, rect.w, height + words_height)
        whole.center = rect.center
        prose = len(page.prose)
        if words_height:
            self._label.place(page, Rect(whole.x, whole.y + height, whole.w, words_height))
        body = Rect(whole.x, whole.y + style.px(2), whole.w, height)
        sprites, drop = self._body(style, body), style.px(6)
        if name in page.view.pressed:
            sprites = [sprite.moved(0, drop / 2) for sprite in sprites]
        elif name == page.view.hover:
            sprites = [sprite.moved(0, -drop / 2) for sprite in sprites]
        with page.effect(self._used, 0.16, lambda sprite, t: sprite.moved(0, drop * (1 - t))):
            page.draw(*sprites)
        if self._command:
            del page.prose[prose:]
            page.add(Control(name, self._spoken, self._command, whole))
            page.draw(*self._prompt(page, body))

    def _body(self, style: Style, box: Rect) -> list[Sprite]:
        desk = colours(style.theme)
        if desk.flat:
            size = (box.w, box.h - style.px(6))
            block = plate(size, style.px(8), desk.paper, desk.text, style.hairline(2))
            centre = (box.centerx, box.y + size[1] // 2)
            face = ink.shape(self._kind, round(min(size) * 0.7), desk)
            return [centred(block, centre), centred(face, centre)]
        picture = scaled("desk/stamp.png", (round(box.h * _ASPECT), box.h))
        face = ink.shape(self._kind, round(box.h * 0.36), desk)
        label = (box.centerx, box.centery + box.h * 20 / 108)
        return [centred(picture, box.center), centred(face, label)]

    def _prompt(self, page: Page, box: Rect) -> list[Sprite]:
        """Its key, or the way to push for it."""
        style, desk = page.style, colours(page.style.theme)
        size = style.px(_PROMPT)
        if page.device in (Device.KEYBOARD, Device.MOUSE) and page.prompt(Action.SELECT):
            mark = ink.digit(list(KEYS)[self._kind], round(size * 0.75), desk.text)
        elif not page.device.points and page.view.focus == self._steered_by:
            turn = 90 * self._kind
            arrow = (
                f'<path transform="rotate({turn} 5 5)" d="M2 5L7 2V8Z" fill="{css(desk.text)}"/>'
            )
            mark = svg(arrow, (size, size), (10, 10))
        else:
            return []
        centre = (max(box.x + size * 0.7, box.centerx - box.h * 0.42), box.y + size * 0.7)
        cap = plate((size, size), style.px(5), desk.paper, desk.faint, style.hairline(1))
        return [centred(cap, centre), centred(mark, centre)]


def stamps(
    press: Callable[[Shape], None] | None,
    last: tuple[Shape, float] | None = None,
    steered_by: str = "",
) -> Node:
    """With no `press` they are only for show. `last` is the one used last, and when.

    Pushes work them while the control `steered_by` has the focus.
    """
    used = dict([last] if last else [])
    three = [
        _Stamp(kind, partial(press, kind) if press else None, used.get(kind, NEVER), steered_by)
        for kind in Shape
    ]
    return LeftToRight(Grid(three, len(three), gap=6))
