"""A venue's words, pictures and colour, checked against what can really be drawn."""

import io
import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

import pygame

from game.kiosk.config import WORDED, KioskConfig
from game.kiosk.faults import Fault, FaultError, Problem
from game.kiosk.pictures import read_picture
from game.text import formats
from game.text.translation import codes, translate
from game.ui.paint.contrast import contrast
from game.ui.paint.theme import THEMES, Colour, Theme

_LEAST_CONTRAST = 4.5
_ANTICLOCKWISE = {3: 180, 4: 180, 5: 90, 6: -90, 7: -90, 8: 90}
_MIRRORED = (2, 4, 5, 7)


@dataclass(frozen=True, eq=False)
class Branding:
    """Its words are in the language in use. What has a fault is left out."""

    wordings: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    logo: pygame.Surface | None = None
    page_picture: pygame.Surface | None = None
    accent: Colour | None = None
    faults: tuple[Fault, ...] = ()

    def _words(self, key: str, *, borrows: bool = True) -> str:
        """For want of this language the plain wording serves, or else the first that is given."""
        given = self.wordings.get(key, {})
        if code := codes.closest(translate.current().code, given):
            return given[code]
        return next(filter(None, given.values()), "") if borrows else given.get("", "")

    @property
    def name(self) -> str:
        return self._words("title")

    @property
    def sponsor(self) -> str:
        return self._words("sponsor")

    @property
    def page_title(self) -> str:
        """The game has a title of its own in every language."""
        return self._words("page_title", borrows=False)

    @property
    def page_text(self) -> str:
        return self._words("page_text")

    @property
    def has_page(self) -> bool:
        return bool(self.page_text or self.page_picture)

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
    pictures, accent, faults = {}, None, []
    for key, path in (("logo", config.logo), ("page_picture", config.page_picture)):
        try:
            pictures[key] = load_picture(path) if path else None
        except FaultError as error:
            faults.append(replace(error.fault, key=key))
    try:
        accent = _accent(config)
    except FaultError as error:
        faults.append(error.fault)
    wordings = {key: config.wordings(key) for key in WORDED}
    return Branding(wordings, **pictures, accent=accent, faults=tuple(faults))
