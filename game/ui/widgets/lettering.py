"""Words that shine: titles in gold, and the figures in a display."""

from pygame import Rect

from game.ui.art.letters import GOLD, SILVER, cast, halo
from game.ui.core import Page, Wrapper
from game.ui.paint import BLACK, centred
from game.ui.paint.shapes import plate
from game.ui.paint.sprite import Sprite
from game.ui.widgets.text import Heading

_SMALL_LINE = 30
"""A full glow would fill in the letters of a line that is lower than this."""


class Title(Heading):
    """A heading cast in gold, or in silver. Its outline lets it stand on anything."""

    def __init__(
        self, text: str, size: float = 40, align: float = 0.5, *, silver: bool = False
    ) -> None:
        super().__init__(text, size, "text" if silver else "accent", align)
        self._shades = SILVER if silver else GOLD

    def place(self, page: Page, rect: Rect) -> None:
        px, flat = self.face(page.style).px, page.style.theme.flat

        def in_metal(line: Sprite) -> list[Sprite]:
            middle = Rect(line.box).center
            if flat:
                ground = plate((line.image.width + px // 4, px * 9 // 8), px // 5, BLACK)
                return [
                    centred(
                        ground,
                        (middle[0], Rect(line.box).y + line.image.get_bounding_rect().centery),
                    ),
                    line,
                ]
            return [centred(cast(line.image, px, self._shades), middle)]

        with page.treated(in_metal):
            super().place(page, rect)


class Glow(Wrapper):
    """Its child's letters give off light."""

    def fill(self, page: Page, box: Rect) -> None:
        theme, small = page.style.theme, page.style.px(_SMALL_LINE)

        def lit(line: Sprite) -> list[Sprite]:
            if theme.flat or theme.light:
                return [line]
            strength = line.alpha / 255 * (0.5 if line.image.height < small else 1)
            return [centred(halo(line.image), Rect(line.box).center).faded(strength), line]

        with page.treated(lit):
            super().fill(page, box)
