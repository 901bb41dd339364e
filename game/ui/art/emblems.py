"""Each lock's emblem and metal, by which it is known wherever it appears."""

from pygame import Surface

from game.ui.paint import Metal, cached
from game.ui.paint.shapes import css, svg
from game.ui.paint.theme import Colour, Theme

_LOOKS: dict[str, tuple[Metal, Colour, str]] = {
    "plain": (
        Metal.STEEL,
        (176, 196, 222),
        "M12 6.5a3 3 0 0 1 1.5 5.6l1 5.4h-5l1-5.4a3 3 0 0 1 1.5-5.6Z",
    ),
    "rust": (
        Metal.COPPER,
        (240, 142, 66),
        "M12 5c3.5 4.5 5 6.5 5 9a5 5 0 0 1-10 0c0-2.5 1.5-4.5 5-9ZM10.5 13v.1M13.3 15.5v.1",
    ),
    "fog": (Metal.STEEL, (190, 206, 228), "M7 8.5h8M5.5 12h13M9 15.5h8"),
    "last-try": (Metal.VIOLET, (255, 233, 168), "M9.5 9.5L12.5 7V17"),
    "plaque": (Metal.BRASS, (255, 208, 92), "M5.5 8h13v8h-13ZM8.5 10.8h7M8.5 13.3h4.5"),
    "late": (Metal.JADE, (122, 226, 170), "M8 6h8M8 18h8M9 6c0 6 6 6 6 12M15 6c0 6-6 6-6 12"),
    "twins": (
        Metal.STEEL,
        (120, 204, 255),
        "M5.2 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M10.8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
    ),
    "liar": (
        Metal.ROSE,
        (255, 122, 122),
        "M6.5 6.5q5.5 2 11 0v6q0 5-5.5 6q-5.5-1-5.5-6Z"
        "M9 10.5l1.5.5M15 10.5l-1.5.5M9.7 14.3q2.8 1.5 4.8-.6",
    ),
    "shifty": (Metal.VIOLET, (208, 160, 255), "M6 9h12l-3-3M18 15H6l3 3"),
}


def lock_metal(lock: str) -> Metal:
    return _LOOKS[lock][0]


def badge_picture(path: str, colour: Colour, size: int, theme: Theme) -> Surface:
    """A line drawing on a 24 by 24 grid, enamelled on a disc."""
    fill, ink, rim = ("#000", "#fff", "#fff") if theme.flat else (css(colour), "#161a26", "#161a26")
    shine = "" if theme.flat else '<path d="M3.5 11a8.6 8.6 0 0 1 7.5-7.5" stroke="#fff"/>'
    body = (
        f'<circle cx="12" cy="12" r="11" fill="{fill}" stroke="{rim}" stroke-width="1.2"/>'
        f'<g fill="none" stroke-width="1" opacity=".6">{shine}</g>'
        f'<path d="{path}" fill="none" stroke="{ink}" stroke-width="1.6"/>'
    )
    return svg(body, (size, size), (24, 24))


@cached
def emblem(lock: str, size: int, theme: Theme) -> Surface:
    _, colour, path = _LOOKS[lock]
    return badge_picture(path, colour, size, theme)
