"""What is known of games once they are over."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import Generic, Protocol, TypeVar


class Game(Protocol):
    """What every kind of game has. `day` is the local date on which it began."""

    @property
    def id(self) -> str: ...

    @property
    def mode(self) -> str: ...

    @property
    def day(self) -> date: ...

    @property
    def over(self) -> bool: ...


G = TypeVar("G", bound=Game)
FIRST_NAME = "YOU"
"""What the first player is called until they give a name."""


@dataclass(frozen=True)
class Player:
    """One of those who share a machine. They own things by `number`, and wear a peg's `symbol`."""

    number: int
    name: str
    symbol: str


@dataclass(frozen=True)
class Record(Generic[G]):
    """A finished game. `player` is the name that it is signed with, and `owner` whose it is.

    It ranks in its `season`, which lasts until the rankings are reset, unless an operator has
    `removed` it.
    """

    game: G
    player: str
    finished: datetime
    owner: int
    skill: int | None = None
    removed: bool = False
    season: int = 0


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
    """`average` and `distribution` (guesses to games) are of the games cracked with no help."""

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
