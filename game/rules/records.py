"""What is known of games once they are over."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from game.rules.round import Round


@dataclass(frozen=True)
class Record:
    """`removed` is a score that an operator took off the rankings, and `visitor` a kiosk's game.

    It ranks in its `season`, which lasts until the rankings are reset.
    """

    round: Round
    player: str
    finished: datetime
    skill: int | None = None
    removed: bool = False
    season: int = 0
    visitor: bool = False


@dataclass(frozen=True)
class HighScore:
    """One line of a top ten. `guesses` and `seconds` are there if its mode has them."""

    id: str
    player: str
    score: int
    guesses: int | None = None
    seconds: int | None = None


@dataclass(frozen=True)
class Statistics:
    """`average` and `distribution` (guesses to games) are of the cracked games."""

    played: int
    cracked: int
    average: float | None
    distribution: dict[int, int]


class Period(StrEnum):
    TODAY = "today"
    WEEK = "week"
    ALL = "all"


class DayState(StrEnum):
    OPEN = "open"
    PLAYING = "playing"
    CRACKED = "cracked"
    FAILED = "failed"
    PRACTISED = "practised"
