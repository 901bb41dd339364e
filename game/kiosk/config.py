"""The operator's settings. The field names are the kiosk file's keys."""

from dataclasses import dataclass, field
from pathlib import Path

from game.kiosk.hours import OpeningHours
from game.play.modes import menu_modes

LONGEST_PIN = 12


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
    logo: Path | None = None
    accent: str = ""
    sponsor: str = ""
    page_title: str = ""
    page_text: str = ""
    opening_hours: OpeningHours = field(default_factory=OpeningHours)
    visit_minutes: int = 0
    export_folder: Path | None = None
    language: str = ""
    languages: tuple[str, ...] = ()
    translations: tuple[Path, ...] = ()
