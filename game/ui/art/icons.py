"""Line icons on a 24 by 24 grid."""

from pygame import Surface

from game.ui.paint import cached
from game.ui.paint.shapes import css, svg
from game.ui.paint.theme import Colour


def _circle(x: float, y: float, radius: float) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0"


_PATHS = {
    "left": "M15 5l-7 7l7 7",
    "right": "M9 5l7 7l-7 7",
    "up": "M5 15l7-7l7 7",
    "down": "M5 9l7 7l7-7",
    "globe": _circle(12, 12, 9.5) + "M2.5 12h19M12 2.5c-6 5-6 14 0 19M12 2.5c6 5 6 14 0 19",
    "tick": "M4.5 13l5 5l10-12",
    "cross": "M5 5l14 14M19 5L5 19",
    "plus": "M12 4v16M4 12h16",
    "strike": "M21 3L3 21",
    "strike-behind": "M22 2l-4.5 4.5M6.5 17.5L2 22",
    "play": "M7 4.5l12 7.5l-12 7.5Z",
    "pencil": "M4 20l1-5L16 4l4 4L9 19ZM13.5 6.5l4 4",
    "lock": "M5.5 11h13v9.5h-13ZM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
    "eye": "M2 12q10-13 20 0q-10 13-20 0Z" + _circle(12, 12, 2.5),
    "eye-shut": "M2 9q10 11 20 0M12 15v4M6 13l-2 3.5M18 13l2 3.5",
    "trophy": "M7 4h10v5a5 5 0 0 1-10 0ZM12 14v6M8 20h8M7 6H3q0 5 4.5 5M17 6h4q0 5-4.5 5",
    "sliders": "M3 7h9M18 7h3M3 17h3M12 17h9" + _circle(15, 7, 3) + _circle(9, 17, 3),
    "help": "M8 8.5a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
    "grid": "M4 4h6v6H4ZM14 4h6v6h-6ZM4 14h6v6H4ZM17 14v6M14 17h6",
    "power": "M12 3v9M7 6.5a8 8 0 1 0 10 0",
    "chart": "M5 20v-7M12 20V4M19 20V9",
    "share": "M12 15V3M8 7l4-4l4 4M5 12v8h14v-8",
    "flag": "M5 21V4h14l-3 4.5l3 4.5H5",
    "home": "M3 11l9-8l9 8M6 9v11h12V9",
    "person": "M4 21q0-7 8-7t8 7" + _circle(12, 7, 3.5),
    "chip": "M6 6h12v12H6ZM10 2v4M14 2v4M10 18v4M14 18v4M2 10h4M2 14h4M18 10h4M18 14h4",
    "clock": "M12 7v5l3 2" + _circle(12, 12, 9),
    "warning": "M12 3l10 17H2ZM12 10v4M12 17v.1",
    "ring": _circle(12, 12, 10.5),
    "target": _circle(12, 12, 9) + _circle(12, 12, 4.5) + "M12 12v.1",
    "star": "M12 3l2.7 6l6.3.6l-4.8 4.3l1.4 6.4L12 17l-5.6 3.3l1.4-6.4L3 9.6L9.3 9Z",
    "flame": "M12 2.5q1 4 4.5 7.5a6.7 6.7 0 1 1-10 .5q1 1.5 2.5 2q-1-5.5 3-10Z",
    "bolt": "M14 2.5L5 13.5h6l-1 8l9-11h-6Z",
    "calendar": "M4 6h16v14H4ZM4 10.5h16M8 3v4M16 3v4",
    "medal": "M8.5 14L7 21.5l5-2.5l5 2.5L15.5 14" + _circle(12, 9, 6),
    "key": "M11 13l9-9M17 7l3 3M14 10l2 2" + _circle(8, 16, 4.2),
}


@cached
def icon(name: str, size: int, colour: Colour, weight: float = 2.3) -> Surface:
    paint = f'fill="none" stroke="{css(colour)}" stroke-width="{weight}"'
    return svg(f'<path d="{_PATHS[name]}" {paint}/>', (size, size), (24, 24))
