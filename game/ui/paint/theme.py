"""Colours, as data. The tests hold every theme to its contrast ratios."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Colour = tuple[int, int, int]
Ink = Literal["text", "dim", "accent", "on_accent", "good", "bad"]

BLACK = (0, 0, 0)
WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Theme:
    """The vault by night, by day, or flat and plain. Its baked pictures are filed under `name`."""

    name: str
    backdrop: Colour
    panel: Colour
    rim: Colour
    row: Colour
    well: Colour
    key: Colour
    edge: Colour
    text: Colour
    dim: Colour
    accent: Colour
    on_accent: Colour
    good: Colour
    bad: Colour

    @property
    def light(self) -> bool:
        return self.name == "light"

    @property
    def flat(self) -> bool:
        return self.name == "high-contrast"

    @property
    def night(self) -> "Theme":
        """The inks for what is dark at any hour, such as a display."""
        return THEMES["dark"] if self.light else self

    @property
    def art(self) -> str:
        """The folder of the pictures that night and day share."""
        return "flat" if self.flat else "lit"

    def ink(self, name: Ink) -> Colour:
        colour: Colour = getattr(self, name)
        return colour


@lru_cache(maxsize=1024)
def mix(first: Colour, second: Colour, amount: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = first, second
    return (
        round(red + (to_red - red) * amount),
        round(green + (to_green - green) * amount),
        round(blue + (to_blue - blue) * amount),
    )


THEMES = {
    "dark": Theme(
        name="dark",
        backdrop=(7, 12, 18),
        panel=(34, 42, 56),
        rim=(64, 76, 96),
        row=(18, 23, 33),
        well=(8, 11, 16),
        key=(50, 61, 80),
        edge=(126, 140, 162),
        text=(247, 244, 235),
        dim=(188, 199, 214),
        accent=(255, 194, 68),
        on_accent=(34, 18, 0),
        good=(84, 245, 190),
        bad=(255, 152, 140),
    ),
    "light": Theme(
        name="light",
        backdrop=(238, 240, 244),
        panel=(196, 205, 217),
        rim=(148, 159, 177),
        row=(243, 245, 248),
        well=(176, 186, 200),
        key=(238, 241, 245),
        edge=(92, 102, 120),
        text=(16, 22, 36),
        dim=(52, 62, 82),
        accent=(112, 54, 0),
        on_accent=WHITE,
        good=(0, 84, 58),
        bad=(150, 14, 28),
    ),
    "high-contrast": Theme(
        name="high-contrast",
        backdrop=BLACK,
        panel=BLACK,
        rim=WHITE,
        row=(26, 26, 26),
        well=(44, 44, 44),
        key=(14, 14, 14),
        edge=WHITE,
        text=WHITE,
        dim=(226, 226, 226),
        accent=(255, 234, 0),
        on_accent=BLACK,
        good=(84, 255, 170),
        bad=(255, 166, 166),
    ),
}
