"""A venue's logo and colour, checked against what can really be drawn."""

import io
import math
from dataclasses import dataclass

import pygame

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, FaultError, Problem
from game.kiosk.logo import read_logo
from game.text import formats
from game.ui.paint.contrast import contrast
from game.ui.paint.theme import THEMES, Colour, Theme

_LEAST_CONTRAST = 4.5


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


def _logo(config: KioskConfig) -> pygame.Surface | None:
    if config.logo is None:
        return None
    try:
        return pygame.image.load(io.BytesIO(read_logo(config.logo)))
    except pygame.error:
        raise FaultError(Problem.NOT_A_PICTURE, path=str(config.logo)) from None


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
        logo = _logo(config)
    except FaultError as error:
        faults.append(error.fault)
    try:
        accent = _accent(config)
    except FaultError as error:
        faults.append(error.fault)
    page = (config.page_title, config.page_text)
    return Branding(config.title, config.sponsor, logo, accent, *page, tuple(faults))
