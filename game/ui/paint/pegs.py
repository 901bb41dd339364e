"""The eight symbols. Each has its own shape, pattern and colour, so no meaning rests on colour."""

from pygame import Surface

from game.ui.paint.baked import scaled
from game.ui.paint.theme import Colour

SYMBOL_COLOURS: dict[str, Colour] = {
    "1": (255, 84, 74),
    "2": (56, 162, 255),
    "3": (255, 208, 48),
    "4": (30, 208, 148),
    "5": (184, 128, 255),
    "6": (255, 158, 62),
    "7": (208, 220, 238),
    "8": (255, 108, 186),
}


def peg(symbol: str, size: int, light: bool, *, flat: bool = False) -> Surface:
    """`light` says that it will stand on a light background."""
    folder = "high-contrast" if flat else "light" if light else "dark"
    return scaled(f"{folder}/peg-{symbol}.webp", (size, size))
