"""Catalogues and the language in use. The words themselves are in `game.text`."""

from game.text.translation.characters import can_draw
from game.text.translation.languages import Languages
from game.text.translation.translate import tr, trc, trn

__all__ = ["Languages", "can_draw", "tr", "trc", "trn"]
