"""What a finished game counts for: a place, a streak, or why neither."""

from dataclasses import dataclass
from enum import Enum, auto

from game.play.profile import Profile
from game.rules.daily import Streaks
from game.rules.records import Period, Record
from game.rules.round import Kind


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


def ranking(profile: Profile, record: Record) -> Standing:
    game, rankings = record.round, profile.disk.rankings
    if not game.cracked:
        return Unplaced.NOT_CRACKED
    if not game.ranked:
        hinted = game.hinted and game.ranks and game.kind is Kind.NORMAL
        return Unplaced.HINTED if hinted else Unplaced.UNRANKED
    if not rankings.is_listed(record):
        return Unplaced.DELISTED
    # Visitors cannot be told apart, so they have no personal bests.
    personal = not profile.offer.visits and rankings.is_personal_best(record)
    for period in reversed(Period):
        if number := rankings.place(record, period, profile.today()):
            return Place(number, period, personal)
    return Unplaced.PERSONAL_BEST if personal else Unplaced.OUTSIDE_TOP_TEN
