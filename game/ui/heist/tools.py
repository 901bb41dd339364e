"""The safecracker's tools."""

from pygame import Surface

from game.rules.heist.tools import Tool
from game.ui.core import Node
from game.ui.paint.baked import scaled
from game.ui.paint.theme import Theme
from game.ui.widgets import Picture


def _baked(name: str, side: int, theme: Theme) -> Surface:
    return scaled(f"tools/{name}-{theme.art}.webp", (side, side))


def tool_picture(tool: Tool, size: float, most: float = 0) -> Node:
    return Picture(lambda style, px: _baked(tool, px, style.theme), size, most=most)


def swag(size: int, theme: Theme) -> Surface:
    """The sack with no figure on it."""
    return _baked("swag", size, theme)
