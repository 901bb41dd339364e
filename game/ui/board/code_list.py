"""The codes that a last try must tell apart."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.variant import Code, Variant
from game.ui.art.pieces import piece
from game.ui.art.skins import Skin, skin
from game.ui.core import Node, Page
from game.ui.paint import Style, centred

_LEAST, _MOST, _GAP = 22, 40, 4


class CodeList(Node):
    """Side by side, in as few lines as leave their pegs large enough."""

    def __init__(self, variant: Variant, codes: Sequence[Code]) -> None:
        self._variant, self._codes = variant, codes
        self.grow = 0.9 if len(codes) <= 3 else 1.7

    def least(self, style: Style) -> int:
        return style.px((self._variant.length + 0.5) * _LEAST + _GAP)

    def _grid(self, style: Style, width: int) -> tuple[int, int]:
        lines = -(-len(self._codes) // max(1, min(3, width // self.least(style))))
        return -(-len(self._codes) // lines), lines

    def height(self, style: Style, width: int) -> int:
        return self._grid(style, width)[1] * style.px(_LEAST + 2 * _GAP)

    def place(self, page: Page, rect: Rect) -> None:
        style, length, gap = page.style, self._variant.length, page.style.px(_GAP)
        columns, lines = self._grid(style, rect.w)
        wide, high = rect.w // columns, rect.h // lines
        pitch = min(round((wide - gap) / (length + 0.5)), high - 2 * gap, style.px(_MOST))
        for index, code in enumerate(self._codes):
            line, column = divmod(index, columns)
            indent = (columns - min(columns, len(self._codes) - line * columns)) * wide // 2
            box = Rect(rect.x + indent + column * wide, rect.y + line * high, wide, high)
            page.draw(skin(style, Skin.DISPLAY, box.inflate(-gap, -gap // 2), corner=style.px(8)))
            with page.at_night():
                for slot, symbol in enumerate(code):
                    centre = (box.centerx + (slot - (length - 1) / 2) * pitch, box.centery)
                    image = piece(page.style, self._variant, symbol, pitch * 19 // 20)
                    page.draw(centred(image, centre))
