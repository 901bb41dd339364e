"""The font files, and the order in which they are tried."""

from dataclasses import dataclass, field
from functools import lru_cache

import pygame

from game.assets import ASSETS
from game.text.translation import translate
from game.text.translation.languages import Language

_SCRIPTS = {"arabic": "Arab", "hebrew": "Hebr", "devanagari": "Deva"}


@dataclass(frozen=True, slots=True)
class Face:
    """The language sets the direction of a line, and whose forms the ideographs take."""

    px: int
    heading: bool
    language: Language = field(default_factory=translate.current)

    @property
    def line_height(self) -> int:
        return round(self.px * (1.12 if self.heading else 1.26))

    @property
    def own_file(self) -> str:
        return "heading.ttf" if self.heading else "text.ttf"


@lru_cache(maxsize=64)
def files(face: Face) -> tuple[str, ...]:
    """Every font that may set text in this face, the best first."""
    alphabets = ("europe", *_SCRIPTS)
    ideographs = ("japanese", "chinese")[:: -1 if face.language.code.startswith("zh") else 1]
    weights = ("-bold", "") if face.heading else ("",)
    return (
        face.own_file,
        *(f"{name}{weights[0]}.ttf" for name in alphabets),
        *(f"{name}{weight}.otf" for name in ideographs for weight in weights),
        "korean.otf",
        "shapes.otf",
    )


def shaped_script(file: str) -> str | None:
    """The script's ISO 15924 tag, if its letters join or stack."""
    return _SCRIPTS.get(file.removesuffix(".ttf").removesuffix("-bold"))


@lru_cache(maxsize=96)
def font(file: str, px: int, right_to_left: bool = False) -> pygame.Font:
    opened = pygame.Font(ASSETS / "fonts" / file, max(1, px))
    if script := shaped_script(file):
        opened.set_script(script)
    if right_to_left:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened
