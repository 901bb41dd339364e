"""The board's own pegs and pins as HTML. Each picture is in the page once, however often used."""

import base64
import io
from html import escape

import pygame

from game.rules.feedback import Clue, Veil
from game.rules.variant import HARD, Code, Variant
from game.text.games import clue_words
from game.text.symbols import PEG_MARKS, symbol_name
from game.text.translation import tr
from game.ui.art.pieces import pin
from game.ui.art.veils import fogged_pin, rust
from game.ui.paint.pegs import peg
from game.ui.paint.theme import THEMES

_PAPER = THEMES["light"]
_SIDE = 128
"""In pixels, which is over 350 to the inch at the size that a peg is printed."""


def data_address(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


class Pieces:
    def __init__(self) -> None:
        self._used: dict[str, pygame.Surface] = {}

    def _use(self, name: str, picture: pygame.Surface, label: str = "") -> str:
        """Unlike a background, this is printed whatever the browser's settings."""
        self._used[name] = picture
        spoken = f'role="img" aria-label="{escape(label)}"' if label else 'aria-hidden="true"'
        box = f"0 0 {picture.width} {picture.height}"
        return f'<svg viewBox="{box}" {spoken}><use href="#{name}"/></svg>'

    def definitions(self) -> str:
        """The pictures that have been used so far."""
        images = []
        for name, picture in self._used.items():
            pygame.image.save(picture, file := io.BytesIO(), "png")
            size = f'width="{picture.width}" height="{picture.height}"'
            address = data_address("image/png", file.getvalue())
            images.append(f'<image id="{name}" {size} href="{address}"/>')
        return f'<svg class="pictures" aria-hidden="true"><defs>{"".join(images)}</defs></svg>'

    def _peg(self, symbol: str, label: str) -> str:
        return self._use(f"peg-{symbol}", peg(symbol, _SIDE, light=True), label)

    def symbol(self, variant: Variant, symbol: str) -> str:
        if symbol_name(variant, symbol) == symbol:
            return f'<b class="digit">{symbol}</b>'
        return self._peg(symbol, symbol_name(variant, symbol))

    def code(self, variant: Variant, code: Code) -> str:
        slots = "".join(f"<span>{self.symbol(variant, symbol)}</span>" for symbol in code)
        return f'<span class="code" dir="ltr">{slots}</span>'

    def pin(self, *, solid: bool) -> str:
        return self._use("solid" if solid else "hollow", pin(_SIDE, _PAPER, solid))

    def clue(self, variant: Variant, clue: Clue) -> str:
        if clue == Clue(0, 0):
            return f'<span class="none">{self.text(tr("no pins"))}</span>'
        marks = [self.pin(solid=order < clue.exact) for order in range(clue.total)]
        if clue.veil is Veil.FOG:
            marks = [self._use("fog", fogged_pin(_SIDE, _PAPER)) for _ in marks]
        holes = variant.length - len(marks)
        if clue.veil is Veil.RUST and holes:
            marks.append(self._use(f"rust-{holes}", rust((holes * _SIDE, _SIDE), _PAPER)))
        else:
            marks += ["<i></i>"] * holes
        label = escape(clue_words(HARD, clue))
        return f'<span class="pins" role="img" aria-label="{label}">{"".join(marks)}</span>'

    def text(self, words: str) -> str:
        """Whatever it holds stays text, but for the marks that stand for pegs."""
        return "".join(self._peg(PEG_MARKS[c], "") if c in PEG_MARKS else escape(c) for c in words)
