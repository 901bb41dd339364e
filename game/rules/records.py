"""What is known of games once they are over."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from game.rules.round import Round


@dataclass(frozen=True)
class Record:
    round: Round
    player: str
    finished: datetime
    skill: int | None = None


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
