"""The operator's settings. The field names are the kiosk file's keys."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from game.kiosk.hours import OpeningHours
from game.play.modes import menu_modes

LONGEST_PIN = 12
WORDED = ("title", "sponsor", "page_title", "page_text")
"""The keys that can be given again for a language, as in `title_de`."""


@dataclass(frozen=True)
class KioskConfig:
    """Times are in seconds, unless the name says otherwise. With no PIN there is no panel."""

    modes: tuple[str, ...] = field(default_factory=lambda: tuple(menu_modes()))
    idle_game: int = 120
    idle_other: int = 45
    countdown: int = 20
    pin: str | None = field(default=None, repr=False)
    volume: int = 70
    attract_sound: bool = False
    theme: str = "dark"
    title: str = ""
    rotation: int = 0
    input_profile: str = "standard"
    names: bool = True
    blocked_words: tuple[str, ...] = ()
    extra_games: bool = True
    offer_speech: bool = False
    logo: Path | None = None
    accent: str = ""
    sponsor: str = ""
    page_title: str = ""
    page_text: str = ""
    page_picture: Path | None = None
    opening_hours: OpeningHours = field(default_factory=OpeningHours)
    visit_minutes: int = 0
    export_folder: Path | None = None
    language: str = ""
    languages: tuple[str, ...] = ()
    translations: tuple[Path, ...] = ()
    in_languages: Mapping[str, str] = field(default_factory=dict)
    """No key itself: it holds those such as `title_de`."""

    def wordings(self, key: str) -> dict[str, str]:
        """One of the `WORDED` by language code. Its plain form comes first, under no code."""
        given = {key: getattr(self, key), **self.in_languages}
        return {
            name[len(key) + 1 :]: text for name, text in given.items() if plain_key(name) == key
        }


def plain_key(key: str) -> str:
    """The key without its language, if it has one."""
    return next((plain for plain in WORDED if key.startswith(f"{plain}_")), key)
