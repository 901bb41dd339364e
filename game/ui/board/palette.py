"""The keys that a row is built from."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.rules.draft import Draft
from game.text.symbols import symbol_name
from game.ui.art.icons import icon
from game.ui.art.pieces import piece
from game.ui.art.shapes import ring
from game.ui.buttons import Key
from game.ui.layout import Grid, Node
from game.ui.page import Page
from game.ui.sprite import at, centred
from game.ui.style import SMALL, Style
from game.ui.text import lettered
from game.ui.typeset import Face

_PAD = 4


def key_id(symbol: str) -> str:
    return f"key-{symbol}"


class _KeyFace(Node):
    def __init__(self, draft: Draft, symbol: str, height: float) -> None:
        self._draft, self._symbol, self._height = draft, symbol, height

    def height(self, style: Style, width: int) -> int:
        return max(style.px(self._height - 2 * _PAD), style.text_px(SMALL + 4))

    def place(self, page: Page, rect: Rect) -> None:
        style, draft, symbol = page.style, self._draft, self._symbol
        numbered = not (draft.variant.digits or style.numbers)
        # A large key number pushes the symbol aside rather than covering it.
        aside = round(style.text_px(SMALL) * 0.6) * (numbered and style.large_text)
        size = round(min(rect.h, (rect.w - aside) * 0.84) * 0.92)
        centre = (rect.centerx + aside // 2, rect.centery)
        image = piece(style, draft.variant, symbol, size)
        if draft.variant.digits:
            face = Face(max(round(size * 0.8), style.text_px(SMALL)), heading=True)
            sprite = lettered(page, symbol, face, "text", rect)
        else:
            sprite = centred(image, centre)
        page.draw(sprite.faded(0.4) if symbol in draft.crossed else sprite)
        if numbered:
            corner = Rect(rect.x + style.px(2), rect.y, rect.w, style.text_px(SMALL + 4))
            page.draw(lettered(page, symbol, Face(style.text_px(SMALL), True), "dim", corner, 0))
        if symbol in draft.crossed:
            page.draw(centred(icon("cross", size, style.theme.bad, 2), centre))
        if symbol in draft.ringed:
            box = rect.inflate(style.px(2), style.px(2))
            page.draw(
                at(
                    ring(box.size, min(box.size) // 2, style.theme.good, style.hairline(3)),
                    *box.topleft,
                )
            )
        control = page.controls[key_id(symbol)]
        if not control.discreet:
            control.cargo = (symbol, image)


def palette(
    draft: Draft, pick: Callable[[str], None], height: float, *, discreet: bool, lit: str
) -> Node:
    """The symbols in two lines, or in one if they are few. Digits run 1 to 0, as on a keyboard."""
    keys = []
    for symbol in sorted(draft.variant.alphabet, key=lambda symbol: symbol == "0"):
        spoken = symbol_name(draft.variant, symbol)
        if not draft.variant.digits:
            spoken = f"{spoken}, key {symbol}"
        spoken += ", crossed out" * (symbol in draft.crossed) + ", ringed" * (
            symbol in draft.ringed
        )
        face = _KeyFace(draft, symbol, height)
        keys.append(Key(key_id(symbol), spoken, partial(pick, symbol), face, _PAD))
        keys[-1].discreet, keys[-1].chosen = discreet, symbol == lit
        keys[-1].tint = "accent" if symbol == lit else None
    return Grid(keys, len(keys) if len(keys) <= 4 else -(-len(keys) // 2), gap=6)
