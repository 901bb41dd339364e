"""What a finished game counts for: a place, a streak, or why neither."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from game.play.profile import Profile
from game.rules.daily import Streaks
from game.rules.records import Period, Record


@dataclass(frozen=True)
class Place:
    """The widest period in whose top ten it stands."""

    number: int
    period: Period
    personal_best: bool


class Unplaced(Enum):
    NOT_CRACKED = auto()
    HINTED = auto()
    UNRANKED = auto()
    DELISTED = auto()
    PERSONAL_BEST = auto()
    OUTSIDE_TOP_TEN = auto()


Standing = Place | Streaks | Unplaced


def ranking(profile: Profile, record: Record[Any]) -> Place | Unplaced:
    leaderboard = profile.disk.leaderboard
    if leaderboard.table(record) is None:
        return Unplaced.UNRANKED
    if not leaderboard.is_listed(record):
        return Unplaced.DELISTED
    # Visitors cannot be told apart, so they have no personal bests.
    personal = not profile.offer.visits and leaderboard.is_personal_best(record)
    for period in reversed(Period):
        if number := leaderboard.place(record, period, profile.today()):
            return Place(number, period, personal)
    return Unplaced.PERSONAL_BEST if personal else Unplaced.OUTSIDE_TOP_TEN
