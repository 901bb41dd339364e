"""What all top tens share. A season runs from one reset of the rankings to the next."""

from datetime import date, timedelta

from game.rules.records import Period
from game.store.rows import Rows
from game.store.shelf import Shelf

SEASON = Shelf[int]("season", key=lambda _: "current", load=int, dump=int)


def current(rows: Rows) -> int:
    """Store this with a score, which then ranks until the next reset."""
    return SEASON.get(rows, "current") or 0


def start_next(rows: Rows) -> None:
    SEASON.put(rows, current(rows) + 1)


def ranking(season: int, mode: str, period: Period, day: date) -> str:
    """The name of the top ten that holds a date's scores. A week starts on Monday."""
    monday = day - timedelta(days=day.weekday())
    span = {Period.TODAY: f"d{day}", Period.WEEK: f"w{monday}", Period.ALL: ""}[period]
    return f"{season} {mode} {span}"
