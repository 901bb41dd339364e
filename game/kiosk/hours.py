"""Opening hours, written as on a venue's door: "Tue-Fri 10:00-17:30"."""

import re
from dataclasses import dataclass
from datetime import datetime

from game.kiosk.faults import FaultError, Problem

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY = 24 * 60
_NOON = 12 * 60
_TIME = r"(\d{1,2})(?:[:.h](\d\d))?\s*(am|pm)?"
_PERIOD = re.compile(rf"([a-z,&. -]*):?\s*{_TIME}\s*-\s*{_TIME}", re.ASCII)


@dataclass(frozen=True)
class Period:
    """Monday is day 0. Times are minutes after midnight; `closes` may be in the next day."""

    text: str
    days: frozenset[int]
    opens: int
    closes: int

    def covers(self, moment: datetime) -> bool:
        minute, day = moment.hour * 60 + moment.minute, moment.weekday()
        return any(
            (day - ago) % 7 in self.days and self.opens <= minute + ago * _DAY < self.closes
            for ago in (0, 1)
        )


@dataclass(frozen=True)
class OpeningHours:
    """With no periods the kiosk never closes."""

    periods: tuple[Period, ...] = ()

    def is_open(self, moment: datetime) -> bool:
        return not self.periods or any(period.covers(moment) for period in self.periods)


def _day(word: str) -> int:
    """Raises ValueError unless exactly one day begins with the word."""
    (day,) = (number for number, name in enumerate(_DAYS) if name.startswith(word))
    return day


def _days(text: str) -> frozenset[int]:
    days: set[int] = set()
    for run in re.findall(r"[a-z-]+", re.sub(r"\.? *- *", "-", text)):
        first, _, last = run.partition("-")
        start, end = _day(first), _day(last or first)
        days.update((start + step) % 7 for step in range((end - start) % 7 + 1))
    return frozenset(days or range(7))


def _minutes(hour: str, minute: str | None, half: str | None) -> int:
    hours, minutes = int(hour), int(minute or 0)
    if minutes > 59 or hours * 60 + minutes > _DAY or (half and not 1 <= hours <= 12):
        raise ValueError(hour)
    return (hours % 12 + 12 * (half == "pm") if half else hours) * 60 + minutes


def parse_period(text: str) -> Period:
    spaced = " ".join(text.lower().split())  # The pattern is slow on a long run of spaces.
    found = _PERIOD.fullmatch(re.sub(r"[\u2010-\u2015\u2212]| to ", "-", spaced))
    if not found:
        raise FaultError(Problem.NOT_HOURS, value=text)
    try:
        days = _days(found[1])
        opens, closes = _minutes(*found.group(2, 3, 4)), _minutes(*found.group(5, 6, 7))
    except ValueError:
        raise FaultError(Problem.NOT_HOURS, value=text) from None
    # "9-5" is far more often an afternoon than a night, and "1-5pm" than an early morning.
    bare_start, bare_end = not found[4] and found[2][0] != "0", not found[7] and found[5][0] != "0"
    if (bare_end and closes <= opens < _NOON + 60) or (
        bare_start and found[7] == "pm" and opens < closes - _NOON
    ):
        raise FaultError(Problem.AMBIGUOUS_HOURS, value=text)
    return Period(text, days, opens, closes if closes > opens else closes + _DAY)
