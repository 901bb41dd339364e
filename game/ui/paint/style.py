"""Everything about the screen and the player's eyes that layout depends on."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from pygame import Rect

from game.text.translation import translate
from game.text.translation.languages import Language
from game.ui.paint.theme import Theme

TARGET = 46
"""The least side of anything that can be touched, in units."""
SMALL = 14
"""The least size of text, in units."""
_BODY = 16


@lru_cache(maxsize=16)
def _scale(unit: float, gain: float, least: float) -> Callable[[float], int]:
    """A layout asks for the same few lengths some thousand times, so the answers are kept."""

    @lru_cache(maxsize=512)
    def pixels(units: float) -> int:
        return round(max(least, (units + min(units, _BODY) * gain) * unit))

    return pixels


@dataclass(frozen=True)
class Style:
    """Layout is in units: a pixel at 800x480, growing a little more slowly than the screen."""

    size: tuple[int, int]
    theme: Theme
    text_scale: float = 1.0
    numbers: bool = False
    reduced_motion: bool = False
    left_handed: bool = False
    stick: bool = False
    """A stick or a pad is in hand."""
    scanning: bool = False
    """The focus moves by itself, for a player with one switch."""
    zoom: float = 1.0
    scrolls_whole: bool = False
    language: Language = field(default_factory=translate.current)
    mirrored: bool = field(default_factory=lambda: translate.current().right_to_left)
    """Boxes run from right to left, as the language does."""

    def across(self, align: float) -> float:
        """From the left, a fraction that is given from the side where reading starts."""
        return 1 - align if self.mirrored else align

    @cached_property
    def unit(self) -> float:
        fit = min(max(self.size) / 800, min(self.size) / 480)
        return max(min(fit, 1.0), fit * 0.86) * self.zoom

    @property
    def portrait(self) -> bool:
        return self.size[1] > self.size[0]

    @property
    def roomy(self) -> bool:
        """Whether there is clearly more space than at 800x480."""
        return min(self.size) / self.unit >= 550 and not self.large_text

    @property
    def inside(self) -> Rect:
        """The screen, less its margin."""
        margin = self.px(16 if self.roomy else 8)
        return Rect((0, 0), self.size).inflate(-2 * margin, -2 * margin)

    @property
    def large_text(self) -> bool:
        """Whether text is so large that controls should come before what is only read."""
        return self.text_scale > 1.25

    @cached_property
    def px(self) -> Callable[[float], int]:
        return _scale(self.unit, 0, -math.inf)

    def hairline(self, units: float = 1) -> int:
        return max(1, self.px(units))

    @cached_property
    def text_px(self) -> Callable[[float], int]:
        """Body text grows by the full scale; headings gain as much as body text does."""
        return _scale(self.unit, self.text_scale - 1, 1)
