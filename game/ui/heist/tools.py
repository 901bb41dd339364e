"""The safecracker's tools, drawn on a 48 by 48 grid."""

from pygame import Surface

from game.rules.heist.tools import Tool
from game.ui.core import Node
from game.ui.paint import cached
from game.ui.paint.shapes import svg
from game.ui.paint.theme import Theme
from game.ui.widgets import Picture

_STEEL, _DARK, _GOLD = ("#f2f6fc", "#7f8ca3"), ("#59667e", "#232a3a"), ("#ffe28a", "#d38a1c")
_RED, _TEAL, _CLOTH = ("#ff7a68", "#b3221c"), ("#6ff0d8", "#128a84"), ("#e8c48a", "#96622c")
_BEAM = ("#fffbe0", "#ffd95a")

_Part = tuple[tuple[str, str], str, float]
"""Its two shades, its path, and its width if it is a line rather than a shape."""
_PARTS: dict[Tool, tuple[_Part, ...]] = {
    Tool.STETHOSCOPE: (
        (_TEAL, "M17 27v6a9 9 0 0 0 18 0v-4", 3.2),
        (_STEEL, "M12 5c-4 0-5 3-4 8c1 8 4 14 9 14s8-6 9-14c1-5 0-8-4-8", 2.4),
        (
            _DARK,
            "M10 5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0M19 5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
            0,
        ),
        (_GOLD, "M27.5 24a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0", 0),
        (_STEEL, "M30.5 24a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", 0),
    ),
    Tool.TORCH: (
        (_BEAM, "M27 11L33 2q10 3 13 13L37 21Z", 0),
        (_RED, "M4 38L21 21l6 6L10 44q-2 1-4-2q-3-2-2-4Z", 0),
        (_STEEL, "M19.5 21.5L25 10l13 13l-11.5 5.5Z", 0),
        (_GOLD, "M24 10.5l2.5-2.5L40 21.5L37.5 24Z", 0),
        (_DARK, "M13.5 31.5l4-4l3 3l-4 4Z", 0),
    ),
    Tool.DRILL: (
        (_STEEL, "M35 14.5h8l4 1.5l-4 1.5h-8Z", 0),
        (_DARK, "M29 11h5l3 2.5v5L34 21h-5Z", 0),
        (_DARK, "M11 22h10l-3 17H8Z", 0),
        (_RED, "M21 23h3q0 5-4 6Z", 0),
        (_GOLD, "M7 8h19q4 0 4 4v8q0 4-4 4H7q-4 0-4-5v-6q0-5 4-5Z", 0),
        (_GOLD, "M6 37h16q2 0 2 2v5H4v-5q0-2 2-2Z", 0),
        (_DARK, "M8 13h8M8 16h8M8 19h8", 1),
    ),
    Tool.SACK: (
        (_CLOTH, "M19 14L15 4q5 3 9 0q4 3 9 0l-4 10Z", 0),
        (_CLOTH, "M19 14C9 20 5 30 6 37q1 8 18 8t18-8c1-7-3-17-13-23Z", 0),
        (_RED, "M18 14h12M28 14l6 5", 2.6),
        (_GOLD, "M15 31a9 9 0 1 0 18 0a9 9 0 1 0-18 0", 0),
        (_DARK, "M18.5 29l4 5M22.5 29l-4 5M25 29q0-2.5 2.2-2.5c3.5 0 2.5 4-2.2 7.5h5", 1),
    ),
}


@cached
def _drawn(parts: tuple[_Part, ...], size: int, flat: bool) -> Surface:
    edge, body = "#fff" if flat else "#10141e", ""
    for index, (shades, path, width) in enumerate(parts):
        stops = "".join(f'<stop offset="{at}" stop-color="{c}"/>' for at, c in enumerate(shades))
        span = 'gradientUnits="userSpaceOnUse" x1="8" y1="4" x2="36" y2="46"'
        body += f'<linearGradient id="g{index}" {span}>{stops}</linearGradient>'
        paint = "#000" if flat else f"url(#g{index})"
        if width > 1:
            body += f'<path d="{path}" fill="none" stroke="{edge}" stroke-width="{width + 2}"/>'
        line = (
            f'fill="none" stroke="{paint if width > 1 else edge}" stroke-width="{max(width, 1.4)}"'
        )
        shape = f'fill="{paint}" stroke="{edge}" stroke-width="1.1"'
        body += f'<path d="{path}" {line if width else shape}/>'
    return svg(body, (size, size), (48, 48))


def tool_picture(tool: Tool, size: float, most: float = 0) -> Node:
    return Picture(lambda style, px: _drawn(_PARTS[tool], px, style.theme.flat), size, most=most)


def swag(size: int, theme: Theme) -> Surface:
    """The sack with no figure on it."""
    return _drawn(_PARTS[Tool.SACK][:-1], size, theme.flat)
