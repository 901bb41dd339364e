"""Colours, sprites and the baked pictures: what all drawing is made from."""

from game.ui.paint.cache import cached
from game.ui.paint.metal import Metal
from game.ui.paint.motion import NEVER
from game.ui.paint.sprite import centred
from game.ui.paint.style import SMALL, Style
from game.ui.paint.theme import BLACK, WHITE, Ink

__all__ = [
    "BLACK",
    "NEVER",
    "SMALL",
    "WHITE",
    "Ink",
    "Metal",
    "Style",
    "cached",
    "centred",
]
