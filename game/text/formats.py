"""Numbers, times, dates and lists as the language in use writes them."""

import datetime
from collections.abc import Sequence


def number(value: float, decimals: int = 0) -> str:
    return f"{value:,.{decimals}f}"


def clock(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def date(day: datetime.date) -> str:
    return f"{day.day} {day:%b %Y}"


def sequence(items: Sequence[str]) -> str:
    """As in "1, 2, 3"."""
    return ", ".join(items)


def listed(items: Sequence[str]) -> str:
    """As in "1, 2 and 3"."""
    return " and ".join(filter(None, (sequence(items[:-1]), *items[-1:])))


def isolated(name: str) -> str:
    """A player's own text, which must not reorder the sentence around it."""
    return name
