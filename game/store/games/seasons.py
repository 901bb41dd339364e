"""What all top tens share. A season runs from one reset of the rankings to the next."""

from datetime import date, timedelta
from typing import Any

from game.rules.records import Period, Record
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf

SEASON = Shelf[int]("season", key=lambda _: "current", load=int, dump=int)


def current(rows: Rows) -> int:
    """Store this with a score, which then ranks until the next reset."""
    return SEASON.get(rows, "current") or 0


def start_next(rows: Rows) -> None:
    SEASON.put(rows, current(rows) + 1)


def ranking(season: int, table: str, period: Period, day: date) -> str:
    """The name of the top ten that holds a date's scores. A week starts on Monday."""
    monday = day - timedelta(days=day.weekday())
    span = {Period.TODAY: f"d{day}", Period.WEEK: f"w{monday}", Period.ALL: ""}[period]
    return f"{season} {table} {span}"


def personal_ranking(record: Record[Any], table: str) -> str:
    """People who share one player can still tell their results apart by signing them."""
    return f"{record.season} {table} by {record.owner} {record.player.casefold()}"


def puzzle_list(season: int, puzzle: str) -> str:
    """The name of the list of everybody's games on one code."""
    return f"{season} on {puzzle}"
