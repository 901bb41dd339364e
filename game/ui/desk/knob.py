"""The knob that turns a dial. It has no figures: those are in the envelope's window."""

import math

from pygame import Rect

from game.ui.art import icon
from game.ui.core import Control, Node, Page
from game.ui.desk.colours import colours
from game.ui.paint import Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import plate

_LEAST, _MOST = 64, 150
_STEPS = 10


class Knob(Node):
    """`control` is what pressing it does. A dot shows that it has made `turns` clicks."""

    def __init__(self, control: Control, turns: int) -> None:
        self._control, self._turns = control, turns

    def least(self, style: Style) -> int:
        return style.px(_LEAST)

    def natural(self, style: Style) -> int:
        return style.px(_MOST)

    def height(self, style: Style, width: int) -> int:
        return style.px(_LEAST)

    def place(self, page: Page, rect: Rect) -> None:
        style, desk = page.style, colours(page.style.theme)
        side = min(*rect.size, style.px(_MOST))
        box = Rect(0, 0, side, side)
        box.center = rect.center
        self._control.rect, self._control.circular = box, True
        page.add(self._control)
        if desk.flat:
            knob = plate(box.size, side, desk.paper, desk.rule, style.hairline(2))
        else:
            knob = scaled("desk/knob.png", (round(side * 1.08),) * 2)
        angle, dot = math.tau * self._turns / _STEPS, max(4, side // 11)
        place = (
            box.centerx + side * 0.36 * math.sin(angle),
            box.centery - side * 0.36 * math.cos(angle),
        )
        sink = style.px(2) * (self._control.id in page.interaction.pressed)
        page.draw(
            centred(knob, box.center),
            centred(plate((dot, dot), dot, desk.text), place),
            centred(icon("tick", side // 3, desk.good, 3.4), box.center).moved(0, sink),
        )
