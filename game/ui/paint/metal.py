"""Each game has its own metal, and its own light to see it by."""

from enum import Enum

from game.ui.paint.theme import Colour


class Metal(Enum):
    """The colours of a door, of the light on the wall round it, and of its lamps."""

    ROSE = ((255, 208, 220), (116, 30, 82), (255, 226, 110))
    STEEL = ((206, 220, 238), (16, 76, 92), (70, 255, 190))
    COPPER = ((255, 184, 146), (108, 26, 34), (255, 128, 60))
    BRASS = ((255, 222, 138), (36, 52, 132), (110, 200, 255))
    JADE = ((176, 228, 200), (18, 78, 50), (214, 255, 110))
    VIOLET = ((216, 196, 255), (78, 32, 122), (255, 120, 220))
    MIDNIGHT = ((200, 206, 250), (34, 30, 104), (130, 230, 255))
    AMBER = ((250, 220, 176), (108, 66, 14), (255, 200, 70))

    def __init__(self, door: Colour, light: Colour, lamp: Colour) -> None:
        self.door, self.light, self.lamp = door, light, lamp
