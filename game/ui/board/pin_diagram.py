"""The secret above a guess, with a line and a pin for each pair of symbols that match."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.rules.variant import Code, Variant
from game.ui.art.pieces import piece, pin
from game.ui.core import Node, Page
from game.ui.paint import Style, centred
from game.ui.paint.motion import between
from game.ui.paint.shapes import plate, stroke
from game.ui.paint.sprite import Sprite, at

LINK_GAP = 0.3
_PIN_ALONG = 0.24


def _fade(sprites: list[Sprite], t: float) -> list[Sprite]:
    return [sprite.faded(t) for sprite in sprites]


class PinDiagram(Node):
    """`links` gives, for each slot of the guess, the slot of the secret that it matched."""

    grow = 1.0

    def __init__(
        self, variant: Variant, secret: Code, guess: Code, links: Sequence[int | None], start: float
    ) -> None:
        self._variant, self._secret, self._guess = variant, secret, guess
        self._links, self._start = links, start

    def least(self, style: Style) -> int:
        return style.px(60) * self._variant.length

    def height(self, style: Style, width: int) -> int:
        return style.px(170)

    def place(self, page: Page, rect: Rect) -> None:
        style, theme, pitch = page.style, page.style.theme, rect.w // self._variant.length
        size = min(pitch * 3 // 4, rect.h * 3 // 10)
        xs = [rect.x + slot * pitch + pitch // 2 for slot in range(self._variant.length)]
        top, bottom, width = rect.y + size, rect.bottom - size, style.hairline(3)
        for code, y in ((self._secret, top - size // 2), (self._guess, bottom + size // 2)):
            for x, symbol in zip(xs, code, strict=True):
                page.draw(centred(piece(style, self._variant, symbol, size), (x, y)))
        for slot, link in enumerate(self._links):
            if link is None:
                continue
            line = stroke((xs[slot] - xs[link], bottom - top), theme.good, width)
            spot = (between(xs[slot], xs[link], _PIN_ALONG), between(bottom, top, _PIN_ALONG))
            side = size // 2
            sprites = [
                at(line, min(xs[slot], xs[link]) - width, top - width),
                centred(plate((side, side), side, theme.panel), spot),
                centred(pin(side * 4 // 5, theme, link == slot), spot),
            ]
            page.during(self._start + slot * LINK_GAP, 0.2, partial(_fade, sprites))
