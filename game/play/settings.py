"""A player's choices. Each is stored by itself, so an unreadable one costs only itself."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.rules.match import ROUNDS_CHOICES, Level
from game.rules.records import FIRST_NAME

NAME_LENGTH = 10
NO_NAME = "???"
"""What is stored for a visitor who gave no initials."""
VOLUMES = range(101)
TEXT_SIZES = (100, 125, 150, 175, 200)
SPEECH_RATES = (35, 50, 70, 90)
"""Of the voice's range, in which 50 is its usual speed."""
SCAN_TENTHS = (0, 7, 10, 15, 20, 30, 50)
"""Tenths of a second for each step of one-switch scanning, or 0 for none."""
THEME_NAMES = ("dark", "light", "high-contrast")
PERSON = "person"
"""A seat of a match that is not the computer's."""
RACE = 0
"""The `match_games` of a Race."""
MACHINE_SETTINGS = ("fullscreen", "window", "maximised", "cabinet_keys", "effects", "music", "mute")
"""All players share these. The rest are each player's own."""
_CHOICES: dict[str, Any] = {
    "theme": THEME_NAMES,
    "text_size": TEXT_SIZES,
    "speech_rate": SPEECH_RATES,
    "scan_tenths": SCAN_TENTHS,
    "effects": VOLUMES,
    "music": VOLUMES,
    "first_player": (PERSON, *Level),
    "second_player": (PERSON, *Level),
    "match_games": (RACE, *ROUNDS_CHOICES),
    "match_clues": ("coder", "automatic"),
}


def is_name(text: str) -> bool:
    """Persian and Indian names hold joiners, which Python does not count as printable."""
    return 0 < len(text) <= NAME_LENGTH and re.sub("[\u200c\u200d]", "", text).isprintable()


def _is_place(value: Any) -> bool:
    whole = len(value) == 4 and all(type(side) is int and abs(side) < 2**15 for side in value)
    return whole and min(value[2:]) > 0


@dataclass(frozen=True)
class Settings:
    """The field names are the keys in the database."""

    language: str = ""
    """Empty until one is chosen."""
    theme: str = "dark"
    numbers: bool = False
    text_size: int = 100
    reduced_motion: bool = False
    left_handed: bool = False
    drag: bool = False
    speech: bool = False
    brief_speech: bool = False
    speech_rate: int = 50
    scan_tenths: int = 0
    long_rush: bool = False
    effects: int = 80
    music: int = 50
    mute: bool = False
    rumble: bool = True
    fullscreen: bool = False
    window: list[int] = field(default_factory=list)  # left, top, width and height
    maximised: bool = False
    name: str = FIRST_NAME
    first_seat: str = "PLAYER 1"
    second_seat: str = "PLAYER 2"
    first_player: str = PERSON
    second_player: str = PERSON
    match_games: int = ROUNDS_CHOICES[0]
    match_clues: str = ""
    """Empty until the players choose."""
    count_stamped: bool = False
    count_automatic: bool = True
    cabinet_keys: bool = False
    own_pads: bool = True
    press_to_open: bool = False
    offer_tutorial: bool = True
    bindings: Mapping[str, dict[str, int]] = field(default_factory=dict)

    def updated(self, stored: Mapping[str, object]) -> Self:
        """Take each stored value that is valid, and keep the present one for the rest."""
        valid: dict[str, Any] = {k: value for k, value in stored.items() if self._takes(k, value)}
        return replace(self, **valid)

    def _takes(self, key: str, value: object) -> bool:
        if key not in vars(self) or type(value) is not type(getattr(self, key)):
            return False
        if key == "window":
            return _is_place(value)
        if key in _CHOICES:
            return value in _CHOICES[key]
        return key == "language" or not isinstance(value, str) or is_name(value)
