"""A venue's logo and colour, checked against what can really be drawn."""

import io
import math
from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, FaultError, Problem
from game.kiosk.pictures import read_picture
from game.text import formats
from game.ui.paint.contrast import contrast
from game.ui.paint.theme import THEMES, Colour, Theme

_LEAST_CONTRAST = 4.5
_ANTICLOCKWISE = {3: 180, 4: 180, 5: 90, 6: -90, 7: -90, 8: 90}
_MIRRORED = (2, 4, 5, 7)


@dataclass(frozen=True, eq=False)
class Branding:
    """What has a fault is left out."""

    name: str = ""
    sponsor: str = ""
    logo: pygame.Surface | None = None
    accent: Colour | None = None
    page_title: str = ""
    page_text: str = ""
    faults: tuple[Fault, ...] = ()

    def colour(self, theme: Theme) -> Colour:
        """A visitor may choose a theme that the venue's colour does not suit."""
        suits = self.accent and contrast(self.accent, theme.panel) >= _LEAST_CONTRAST
        return self.accent if self.accent and suits and not theme.flat else theme.accent


def load_picture(path: Path) -> pygame.Surface:
    """The right way up, which SDL leaves to its caller. Raises FaultError."""
    file = read_picture(path)
    try:
        picture = pygame.image.load(io.BytesIO(file.data))
    except pygame.error:
        raise FaultError(Problem.NOT_A_PICTURE, path=str(path)) from None
    picture = pygame.transform.flip(picture, file.orientation in _MIRRORED, False)
    return pygame.transform.rotate(picture, _ANTICLOCKWISE.get(file.orientation, 0))


def _accent(config: KioskConfig) -> Colour | None:
    if not config.accent:
        return None
    red, green, blue = bytes.fromhex(config.accent[1:])
    ratio = contrast((red, green, blue), THEMES[config.theme].panel)
    if ratio < _LEAST_CONTRAST:
        raise FaultError(
            Problem.LOW_CONTRAST,
            value=config.accent,
            ratio=formats.number(math.floor(ratio * 10) / 10, 1),
            least=formats.number(_LEAST_CONTRAST, 1),
        )
    return red, green, blue


def load_branding(config: KioskConfig) -> Branding:
    logo, accent, faults = None, None, []
    try:
        logo = load_picture(config.logo) if config.logo else None
    except FaultError as error:
        faults.append(replace(error.fault, key="logo"))
    try:
        accent = _accent(config)
    except FaultError as error:
        faults.append(error.fault)
    page = (config.page_title, config.page_text)
    return Branding(config.title, config.sponsor, logo, accent, *page, tuple(faults))
