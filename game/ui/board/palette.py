"""The arcade buttons that a row is built from."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.draft import Draft
from game.text.board import key_words
from game.ui.art.pieces import LOOKS, arcade_button, piece
from game.ui.board.marks import struck
from game.ui.core import Control, Node, Page
from game.ui.paint import SMALL, Style
from game.ui.paint.shapes import plate, ring
from game.ui.paint.sprite import at
from game.ui.paint.style import TARGET
from game.ui.typeset import Face
from game.ui.widgets import join_ends, phone_boxes, spring_back
from game.ui.widgets.text import lettered

_GAP = 2
_ALL_DIGITS = "1234567890"


def key_id(symbol: str) -> str:
    return f"key-{symbol}"


class Palette(Node):
    """In one line if they fit, each up to `size` units. Digits run 1 to 0, as on a keyboard.

    The `lit` symbol is the one to press next.
    """

    def __init__(
        self, draft: Draft, pick: Callable[[str], None], size: float, *, lit: str = ""
    ) -> None:
        self._draft, self._pick, self._size = draft, pick, size
        self._lit = lit
        self._symbols = sorted(draft.variant.alphabet, key=lambda symbol: symbol == "0")

    @staticmethod
    def _face(style: Style) -> Face:
        return Face(max(round(SMALL * style.text_scale), style.text_px(11)), True)

    def _aside(self, style: Style) -> int:
        """A large key number stands beside its button, rather than covering it."""
        return self._face(style).px * 2 // 3 if style.large_text and self._numbered(style) else 0

    def _numbered(self, style: Style) -> bool:
        return not (LOOKS[self._draft.variant.symbols].shows_key or style.numbers)

    def _grid(self, style: Style, width: int) -> tuple[int, int]:
        """Its columns and lines."""
        fitting = max(1, width // (style.px(TARGET) + self._aside(style)))
        lines = -(-len(self._symbols) // fitting)
        return -(-len(self._symbols) // lines), lines

    def least(self, style: Style) -> int:
        return -(-len(self._symbols) // 2) * (style.px(TARGET) + self._aside(style))

    def _as_phone(self, style: Style) -> bool:
        return style.stick and "".join(self._symbols) == _ALL_DIGITS

    def height(self, style: Style, width: int) -> int:
        if self._as_phone(style):
            return style.px(168 if style.roomy else 120)
        columns, lines = self._grid(style, width)
        wanted = min(style.px(self._size), width // columns - self._aside(style) - style.px(6))
        stacked = (
            min(wanted, style.px(self._size) * 4 // 5) if style.large_text else wanted * 4 // 5
        )
        side = max(style.px(TARGET), wanted if lines == 1 else stacked)
        return lines * side + (lines - 1) * style.px(_GAP)

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        if self._as_phone(style):
            boxes = phone_boxes(rect, style.px(self._size))
            for digit in self._symbols:
                self._key(page, digit, boxes[digit])
                spring_back(page.interaction, page.controls[key_id(digit)])
            return

        def fitted(lines: int) -> int:
            across = rect.w // -(-len(self._symbols) // lines) - self._aside(style) - style.px(6)
            down = (rect.h + style.px(_GAP)) // lines - style.px(_GAP)
            return min(across, down, style.px(self._size * 1.3))

        # Given height to spare, one more line may make the buttons larger.
        fewest = self._grid(style, rect.w)[1]
        lines = fewest + (fitted(fewest + 1) > max(fitted(fewest), style.px(TARGET)))
        columns, side = -(-len(self._symbols) // lines), max(fitted(lines), style.px(TARGET))
        across, down = rect.w // columns, (rect.h + style.px(_GAP)) // lines
        for index, symbol in enumerate(self._symbols):
            line, column = divmod(index, columns)
            box = Rect(0, 0, side, side)
            box.centerx = rect.x + column * across + (across + self._aside(style)) // 2
            box.centery = rect.y + line * down + (down - style.px(_GAP)) // 2
            self._key(page, symbol, box)
        keys = [page.controls[key_id(symbol)] for symbol in self._symbols]
        for start in range(0, len(keys), columns):
            join_ends(keys[start : start + columns])

    def _key(self, page: Page, symbol: str, box: Rect) -> None:
        style, theme, draft, name = page.style, page.style.theme, self._draft, key_id(symbol)
        control = Control(name, key_words(draft, symbol), partial(self._pick, symbol), box)
        control.circular = True
        page.add(control)
        control.cargo = (symbol, piece(style, draft.variant, symbol, box.w * 3 // 4))
        lit = symbol == self._lit or name == page.interaction.hover
        down = name in page.interaction.pressed
        cap, mark = arcade_button(style, draft.variant, symbol, box, lit=lit, down=down)
        if symbol in draft.notes.crossed:
            page.draw(
                cap if theme.flat else cap.faded(0.5), *struck(style, draft.variant, mark, "bad")
            )
        else:
            page.draw(cap, mark)
        if symbol in draft.notes.ringed or symbol == self._lit:
            colour = theme.good if symbol in draft.notes.ringed else theme.accent
            page.draw(at(ring(box.size, box.w, colour, box.w // 10), *box.topleft))
        if self._numbered(style):
            face = self._face(style)
            tag = Rect(box.x - self._aside(style), box.y, face.px * 9 // 10, face.line_height)
            tag.move_ip(-style.px(2), -style.px(3))
            with page.at_night():
                night = page.style.theme
                page.draw(
                    at(plate(tag.size, face.px // 3, night.well, night.rim), *tag.topleft),
                    lettered(page, symbol, face, "text", tag),
                )
