"""What a safe's locks do to its door: weather it, or screw something on."""

from pygame import Surface

from game.ui.art.veils import CLOUD
from game.ui.paint import cached
from game.ui.paint.baked import resized
from game.ui.paint.shapes import svg
from game.ui.paint.theme import Theme

_CLOUDS = ((13, 60, 1.2), (59, 61, 1.15), (25, 8, 1.1), (48, 9, 1.15))
"""The corner and the scale of each."""

# Each is drawn round (0, 0), up to 34 wide and 18 high, in a {fill} with an {ink} line.
_FITTINGS = {
    "plaque": (
        "#f2c960",
        '<rect x="-16" y="-7" width="32" height="14" rx="2.2" fill="{fill}"/>'
        '<path d="M-10-2.3h20M-10 2.3h13M-13.4 0v.1M13.4 0v.1" stroke-width="1.4"/>',
    ),
    "liar": (
        "#ff7a7a",
        '<path d="M-17-8Q-9-3 0-5Q9-3 17-8Q18 8 7 8Q3 8 0 4Q-3 8-7 8Q-18 8-17-8Z" fill="{fill}"/>'
        '<path d="M-12-1Q-7-2-4 2Q-10 5-12-1ZM12-1Q7-2 4 2Q10 5 12-1Z" fill="{ink}"/>',
    ),
    "last-try": (
        "#ffe9a8",
        '<circle r="9" fill="{fill}"/><circle r="7" stroke-width=".5"/>'
        '<path d="M-2.6-2L.6-4.6V4.6" stroke-width="2.2"/>',
    ),
}


def _fog(flat: bool) -> str:
    paint = 'fill="#000" stroke="#fff"' if flat else 'fill="#eef4ff" stroke="#7f92b4" opacity=".88"'
    return "".join(
        f'<path transform="translate({x} {y}) scale({scale})" d="{CLOUD}" {paint} '
        'stroke-width=".7"/>'
        for x, y, scale in _CLOUDS
    )


@cached
def dressing(locks: tuple[str, ...], side: int, theme: Theme) -> Surface:
    """It lies over a leaf of this side, clear of the tumblers and the wheel."""
    body = _fog(theme.flat) if "fog" in locks else ""
    fittings = [_FITTINGS[lock] for lock in locks if lock in _FITTINGS]
    for index, (fill, drawing) in enumerate(fittings):
        fill, ink = ("#000", "#fff") if theme.flat else (fill, "#241606")
        x, scale = 50 + 25 * (index - (len(fittings) - 1) / 2), 1.05 if len(fittings) == 1 else 0.7
        body += (
            f'<g transform="translate({x} 24) scale({scale})" fill="none" stroke="{ink}">'
            f"{drawing.format(fill=fill, ink=ink)}</g>"
        )
    picture = svg(body, (side, side), (100, 100))
    if "rust" not in locks:
        return picture
    rusty = resized(f"{theme.art}/rust.webp", picture.size)
    rusty.blit(picture, (0, 0))
    return rusty
