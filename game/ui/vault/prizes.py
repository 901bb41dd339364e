"""Medals and stars."""

from pygame import Surface

from game.rules.attempt import MOST_STARS
from game.ui.core import Line, Node
from game.ui.paint import NEVER, Style
from game.ui.paint.baked import scaled
from game.ui.paint.theme import Theme
from game.ui.widgets import Picture, Stamped

STAR_GAP = 0.25


def medal_picture(metal: str, size: int, theme: Theme) -> Surface:
    """`metal` is "bronze", "silver" or "gold". They carry one, two and three stars."""
    return scaled(f"{theme.art}/medal-{metal}.webp", (size, size))


def star_picture(size: int, theme: Theme, *, won: bool) -> Surface:
    return scaled(f"{theme.art}/star-{'won' if won else 'empty'}.webp", (size, size))


def medal(metal: str, size: float, most: float = 0) -> Node:
    return Picture(lambda style, px: medal_picture(metal, px, style.theme), size, most=most)


def stars(won: int, size: float, start: float = NEVER) -> Node:
    """Three stars, of which some are won. They land one by one from `start`."""

    def star(index: int) -> Node:
        def draw(style: Style, px: int) -> Surface:
            return star_picture(px, style.theme, won=index < won)

        return Stamped(Picture(draw, size), start + index * STAR_GAP if index < won else NEVER)

    return Line(*map(star, range(MOST_STARS)), gap=size / 12, align=0.5)
