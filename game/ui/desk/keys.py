"""The typewriter keys with which a number is entered."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from game.input.actions import Device
from game.rules.notes import Notes
from game.text.translation import tr
from game.ui.art import icon
from game.ui.core import Command, Control, Grid, LeftToRight, Node, Page
from game.ui.desk import ink
from game.ui.desk.colours import colours
from game.ui.paint import Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import plate, ring
from game.ui.paint.sprite import Sprite
from game.ui.paint.style import TARGET
from game.ui.paint.theme import Colour
from game.ui.widgets import phone_boxes, spring_back

_ORDER = "1234567890"
_LARGEST = 92
_COLUMNS, _GAP = 5, 3


def key_cap(page: Page, name: str, box: Rect, digit: str, colour: Colour) -> tuple[Sprite, Sprite]:
    """A key and its figure, which sink while the control `name` is pressed."""
    style, desk, interaction = page.style, colours(page.style.theme), page.interaction
    sunk = 3 if name in interaction.pressed else -2 if name and name == interaction.hover else 0
    centre = (box.centerx, box.centery + style.px(sunk))
    if desk.flat:
        side = box.w - style.px(4)
        cap = plate((side, side), side, desk.paper, desk.rule, style.hairline(2))
    else:
        cap = scaled("desk/key.png", (round(box.w * 1.08),) * 2)
    figure = centred(ink.digit(digit, round(box.w * 0.6), colour), centre)
    return centred(cap, centre), figure.moved(0, -box.w / 64)


class _Key(Node):
    def __init__(
        self, symbol: str, command: Command, seat: int | None, notes: Notes | None, discreet: bool
    ) -> None:
        self._symbol, self._command, self._seat, self._discreet = symbol, command, seat, discreet
        self._crossed = notes is not None and symbol in notes.crossed
        self._ringed = notes is not None and symbol in notes.ringed

    def least(self, style: Style) -> int:
        return style.px(TARGET)

    def height(self, style: Style, width: int) -> int:
        # Beside large text there is no spare room to grow into, so it asks for its full size.
        return min(width, style.px(_LARGEST)) if style.text_scale > 1 else style.px(TARGET + 6)

    def _label(self) -> str:
        if self._crossed:
            return tr("{symbol}, crossed out", symbol=self._symbol)
        return tr("{symbol}, ringed", symbol=self._symbol) if self._ringed else self._symbol

    def place(self, page: Page, rect: Rect) -> None:
        style, desk, name = page.style, colours(page.style.theme), f"key-{self._symbol}"
        size = min(*rect.size, style.px(_LARGEST))
        box = Rect(0, 0, size, size)
        box.center = rect.center
        page.add(Control(name, self._label(), self._command, box, circular=True))
        cap, figure = key_cap(
            page, "" if self._discreet else name, box, self._symbol, desk.ink(self._seat)
        )
        centre = Rect(cap.box).center
        page.draw(cap, figure)
        if self._crossed:
            page.draw(centred(icon("cross", round(size * 0.8), desk.bad, 1.8), centre))
        if self._ringed:
            side = round(size * 0.8)
            page.draw(centred(ring((side, side), side, desk.good, style.hairline(4)), centre))


class _Keys(Grid):
    """Spare height goes round the keys, not between them."""

    def place(self, page: Page, rect: Rect) -> None:
        if page.style.stick:
            boxes = phone_boxes(rect, page.style.px(_LARGEST))
            for digit, key in zip(_ORDER, self.children, strict=True):
                key.place(page, boxes[digit])
                spring_back(page.interaction, page.controls[f"key-{digit}"])
            return
        side = min(rect.w // _COLUMNS, page.style.px(_LARGEST))
        tallest = max(2 * side + page.style.px(_GAP), self.height(page.style, rect.w))
        super().place(page, rect.inflate(0, min(0, tallest - rect.h)))


def keypad(
    press: Callable[[str], None],
    seat: int | None,
    notes: Notes | None = None,
    *,
    discreet: bool = False,
) -> Node:
    """A `discreet` one shows nothing of which key was pressed."""
    keys = [_Key(symbol, partial(press, symbol), seat, notes, discreet) for symbol in _ORDER]
    return LeftToRight(_Keys(keys, _COLUMNS, gap=_GAP))


class ByDevice(Node):
    """One of several nodes, in the same room, according to the device in hand."""

    def __init__(self, usual: Node, others: Mapping[Device, Node]) -> None:
        self._usual, self._others = usual, others

    def least(self, style: Style) -> int:
        return max(node.least(style) for node in (self._usual, *self._others.values()))

    def height(self, style: Style, width: int) -> int:
        return max(node.height(style, width) for node in (self._usual, *self._others.values()))

    def place(self, page: Page, rect: Rect) -> None:
        self._others.get(page.device, self._usual).place(page, rect)
