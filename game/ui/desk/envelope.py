"""The envelope. Only its window, which one hand covers, ever shows a secret."""

from dataclasses import dataclass

from pygame import Rect

from game.input.actions import Action
from game.rules.draft import GAP
from game.rules.variant import DIGITS
from game.ui import typeset
from game.ui.art import icon
from game.ui.core import Control, Node, Page
from game.ui.desk import ink, rows
from game.ui.desk.colours import colours
from game.ui.desk.materials import lay
from game.ui.desk.paper import inked
from game.ui.paint import SMALL, Style, centred
from game.ui.paint.baked import scaled
from game.ui.paint.shapes import plate, ring
from game.ui.paint.sprite import at
from game.ui.widgets.text import lettered

WINDOW = (196, 88)
"""The most that the window measures, in units."""
HIDDEN = "?"
_HEIGHT, _TALLEST = 88, 124
_FLAP_ASPECT = 1.04
_PAD = 5


@dataclass(frozen=True)
class Window:
    """`secret` has a digit, GAP or HIDDEN for each cell. `lit` cells of it are ringed.

    A `guess` goes right under it, and `asked` are digits to ring wherever they are.
    """

    seat: int | None
    secret: str
    guess: str = ""
    lit: int | None = None
    asked: str = ""


class Envelope(Node):
    """Open, it shows its `window`; shut, its `address`. `control` makes it something to press."""

    def __init__(
        self, window: Window | None, address: Node | None = None, control: Control | None = None
    ) -> None:
        self._window, self._address, self._control = window, address, control

    def least(self, style: Style) -> int:
        return style.px(_HEIGHT + WINDOW[0])

    def _flap(self, style: Style, width: int, height: int) -> int:
        """Its height. It gives way to the window, and to large text."""
        room = round((width - style.px(WINDOW[0] + _PAD)) / _FLAP_ASPECT)
        return min(height, room, style.px(_HEIGHT if style.large_text else _TALLEST))

    def _face(self, style: Style, rect: Rect) -> Rect:
        left = round(self._flap(style, rect.w, rect.h) * _FLAP_ASPECT * 0.92)
        pad = style.px(_PAD)
        return Rect(rect.x + left, rect.y + pad, rect.w - left - pad, rect.h - 2 * pad)

    def height(self, style: Style, width: int) -> int:
        # Larger text leaves it no spare room, so it asks for its whole window.
        least = style.px(WINDOW[1] + 2 * _PAD if style.text_scale > 1 else _HEIGHT)
        if self._address is None:
            return least
        narrowest = self._face(style, Rect(0, 0, width, style.px(_TALLEST))).w
        return max(least, self._address.height(style, narrowest) + style.px(2 * _PAD))

    def place(self, page: Page, rect: Rect) -> None:
        style, desk = page.style, colours(page.style.theme)
        box = rect.inflate(0, min(0, max(style.px(_TALLEST), self.height(style, rect.w)) - rect.h))
        if self._control:
            self._control.rect = box
            page.add(self._control)
        lay(page, box, desk.kraft, desk.rule, 4)
        flap = self._flap(style, box.w, box.h)
        if desk.flat:
            lock = icon("eye" if self._window else "lock", flap // 2, desk.text)
            page.draw(centred(lock, (box.x + flap // 2, box.centery)))
        else:
            picture = scaled("desk/flap.png", (round(flap * _FLAP_ASPECT), flap))
            page.draw(at(picture, box.x, box.centery - flap // 2))
        if self._control and self._control.actions and not style.large_text:
            self._prompt(page, self._control, box)
        if self._window:
            self._open(page, self._window, self._face(style, box))
        elif self._address:
            with inked(page):
                self._address.place(page, self._face(style, box))

    @staticmethod
    def _prompt(page: Page, control: Control, box: Rect) -> None:
        """The key that opens it, in its corner."""
        style, desk = page.style, colours(page.style.theme)
        focused = page.interaction.focus == control.id and not page.device.points
        if prompt := page.prompt(Action.SELECT if focused else control.actions[0]):
            face, pad = typeset.Face(style.text_px(SMALL), False), style.px(_PAD)
            size = (typeset.measure(prompt, face) + 2 * pad, face.line_height + style.px(2))
            cap = Rect((box.x + pad, box.y + pad), size)
            page.draw(at(plate(size, pad, desk.paper, desk.faint, style.hairline(1)), *cap.topleft))
            with inked(page):
                page.draw(lettered(page, prompt, face, "text", cap))

    @staticmethod
    def _open(page: Page, window: Window, face: Rect) -> None:
        style, desk = page.style, colours(page.style.theme)
        lines = [window.secret, *filter(None, [window.guess])]
        pane = Rect(0, 0, style.px(WINDOW[0]), min(face.h, style.px(WINDOW[1])))
        pane.center = face.center
        page.keep_clear.append(pane)
        glass = plate(pane.size, style.px(7), desk.paper, desk.faint, style.hairline(1.5))
        page.draw(at(glass, *pane.topleft))
        inside = pane.inflate(-style.px(8), -style.px(4))
        width, height = inside.w // DIGITS.length, inside.h // len(lines)
        if window.guess:
            rule = Rect(inside.x, inside.centery, inside.w, style.hairline(1))
            ink.line(page, rule, desk.rule)
        for line, symbols in enumerate(lines):
            seat = window.seat if line == 0 or window.seat is None else 1 - window.seat
            for slot, symbol in enumerate(symbols):
                cell = Rect(inside.x + slot * width, inside.y + line * height, width, height)
                if symbol in window.asked or (line, slot) == (0, window.lit):
                    size = (width, min(height, round(width * 1.4)))
                    frame = ring(size, style.px(8), desk.bad, style.hairline(2.4))
                    page.draw(centred(frame, cell.center))
                if symbol == HIDDEN:
                    page.draw(centred(ink.seal(round(width * 0.9), desk), cell.center))
                elif symbol == GAP:
                    rows.draw_blank(page, cell)
                else:
                    rows.write(page, symbol, cell, seat)
