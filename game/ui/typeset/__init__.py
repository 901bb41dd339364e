"""Text in any of the game's scripts: measuring it, wrapping it and drawing a line."""

from game.ui.typeset.breaks import balanced, longest_line, longest_word, wrap
from game.ui.typeset.capitals import capitals
from game.ui.typeset.fonts import Face
from game.ui.typeset.lines import line, measure, middle, pitch, render, stamp

__all__ = [
    "Face",
    "balanced",
    "capitals",
    "line",
    "longest_line",
    "longest_word",
    "measure",
    "middle",
    "pitch",
    "render",
    "stamp",
    "wrap",
]
