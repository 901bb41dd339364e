"""Numbers, times, dates and lists as the language in use writes them.

The patterns and names are messages like any other, so a .po file holds the whole of a language.
"""

import datetime
import re
from collections.abc import Iterable, Sequence

from game.text.translation import translate, trc, trn
from game.text.translation.characters import END_ISOLATE, ISOLATE, ISOLATE_LEFT_TO_RIGHT, UNSEEN

BETWEEN_LABELS = " · "
_STOPS = tuple(".!?:…。！？।؟")
_DIRECTION_CONTROLS = dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


def number(value: float, decimals: int = 0) -> str:
    return translate.current().number(value, decimals)


def percent(value: float) -> str:
    """`value` is out of 100."""
    return trc("percent", "{number}%", number=number(value))


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def duration(seconds: int) -> str:
    """For speech, as a voice would take "1:05" for a time of day."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    parts = [trn("{count} hour", "{count} hours", hours)] if hours else []
    if minutes:
        parts.append(trn("{count} minute", "{count} minutes", minutes))
    if seconds or not parts:
        parts.append(trn("{count} second", "{count} seconds", seconds))
    return listed(parts)


def time_of_day(moment: datetime.datetime) -> str:
    return f"{moment:%H:%M}"


def short_month(day: datetime.date) -> str:
    return (
        trc("short month", "Jan"),
        trc("short month", "Feb"),
        trc("short month", "Mar"),
        trc("short month", "Apr"),
        trc("short month", "May"),
        trc("short month", "Jun"),
        trc("short month", "Jul"),
        trc("short month", "Aug"),
        trc("short month", "Sep"),
        trc("short month", "Oct"),
        trc("short month", "Nov"),
        trc("short month", "Dec"),
    )[day.month - 1]


def _month_in_date(day: datetime.date) -> str:
    return (
        trc("month in a date", "January"),
        trc("month in a date", "February"),
        trc("month in a date", "March"),
        trc("month in a date", "April"),
        trc("month in a date", "May"),
        trc("month in a date", "June"),
        trc("month in a date", "July"),
        trc("month in a date", "August"),
        trc("month in a date", "September"),
        trc("month in a date", "October"),
        trc("month in a date", "November"),
        trc("month in a date", "December"),
    )[day.month - 1]


def _month_alone(day: datetime.date) -> str:
    return (
        trc("month alone", "January"),
        trc("month alone", "February"),
        trc("month alone", "March"),
        trc("month alone", "April"),
        trc("month alone", "May"),
        trc("month alone", "June"),
        trc("month alone", "July"),
        trc("month alone", "August"),
        trc("month alone", "September"),
        trc("month alone", "October"),
        trc("month alone", "November"),
        trc("month alone", "December"),
    )[day.month - 1]


def date(day: datetime.date) -> str:
    month, year = short_month(day), str(day.year)
    return trc("short date", "{day} {month} {year}", day=day.day, month=month, year=year)


def long_date(day: datetime.date) -> str:
    month, year = _month_in_date(day), str(day.year)
    return trc("long date", "{day} {month} {year}", day=day.day, month=month, year=year)


def month_and_year(day: datetime.date) -> str:
    return trc("month and year", "{month} {year}", month=_month_alone(day), year=str(day.year))


def first_weekday() -> int:
    """Monday is 0, as in the calendar module."""
    return translate.current().first_weekday


def weekdays() -> tuple[str, ...]:
    """The heads of a calendar's columns."""
    names = (
        trc("short weekday", "Mon"),
        trc("short weekday", "Tue"),
        trc("short weekday", "Wed"),
        trc("short weekday", "Thu"),
        trc("short weekday", "Fri"),
        trc("short weekday", "Sat"),
        trc("short weekday", "Sun"),
    )
    return names[first_weekday() :] + names[: first_weekday()]


def sequence(items: Iterable[str]) -> str:
    """As in "1, 2, 3". Empty items are left out."""
    text, *rest = [item for item in items if item] or [""]
    for item in rest:
        text = trc("list", "{items}, {next}", items=text, next=item)
    return text


def labels(items: Iterable[str]) -> str:
    """For items that each begin with a capital, which would be stray after a comma."""
    return BETWEEN_LABELS.join(filter(None, items))


def listed(items: Sequence[str]) -> str:
    """As in "1, 2 and 3"."""
    if len(items) < 2:
        return sequence(items)
    return trc("list", "{items} and {last}", items=sequence(items[:-1]), last=items[-1])


def sentences(texts: Iterable[str]) -> str:
    """For speech: a full stop after each text that has none, so that the voice pauses."""
    said = (text.strip() for text in texts if text.strip())
    return " ".join(map(_stopped, said))


def sentence(text: str) -> str:
    """With a capital, even if it begins with words that were filled in, such as "digit 5"."""
    return text[:1].title() + text[1:]


def _stopped(text: str) -> str:
    seen = text.rstrip(UNSEEN)
    if seen.endswith(_STOPS):
        return text
    return text + ("。" if re.search("[ぁ-ヺー一-鿿]$", seen) else ".")


def _given_name(name: str) -> str:
    """The names that the game gives are stored in English."""
    if name == "YOU":
        return trc("player's name", "YOU")
    if name == "COMPUTER":
        return trc("player's name", "COMPUTER")
    if name in ("PLAYER 1", "PLAYER 2"):
        return trc("player's name", "PLAYER {number}", number=name[-1])
    if name in ("ROBOT 1", "ROBOT 2"):
        return trc("player's name", "ROBOT {number}", number=name[-1])
    return name


def isolated(name: str) -> str:
    """A player's own text, which must neither reorder its sentence nor be put in capitals."""
    return f"{ISOLATE}{_given_name(name).translate(_DIRECTION_CONTROLS)}{END_ISOLATE}"


def code(text: str) -> str:
    """A code or a puzzle's ID, which reads from the left in every language."""
    if not translate.current().right_to_left:
        return text
    unbroken = re.sub(r"(?<=[\d,،]) (?=\d)", "\xa0", text)
    return f"{ISOLATE_LEFT_TO_RIGHT}{unbroken}{END_ISOLATE}"
