"""How one-player games are kept: unfinished, finished, and the dates whose Daily is spent."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from game.rules.records import Period, Record
from game.rules.round import Kind, Round
from game.store import figures, seasons
from game.store.codec import dump_round, load_round
from game.store.shelf import Shelf, Totals

_MARKS = ("removed", "season", "visitor")


@dataclass(frozen=True)
class SpentDay:
    """`go` is the id of its one go, or None if practice spent it. `streak` ends on this date."""

    day: date
    go: str | None
    streak: int = 0


def _dump_record(record: Record) -> object:
    marks = {mark: value for mark in _MARKS if (value := getattr(record, mark))}
    return [dump_round(record.round), record.player, record.finished, record.skill, marks]


def _load_record(fields: Any) -> Record:
    round, player, finished, skill, marks = fields
    return Record(load_round(round), player, datetime.fromisoformat(finished), skill, **marks)


def personal_ranking(record: Record) -> str:
    return f"{record.season} {record.round.mode} by {record.player.casefold()}"


def _rankings(record: Record) -> dict[str, tuple[int, ...]]:
    """Ties go to fewer guesses, then the quicker, then the earlier."""
    round, at = record.round, record.finished
    if not round.ranked or record.removed:
        return {}
    order = (-round.score.total, len(round.guesses), round.steps, int(at.timestamp()))
    names = [seasons.ranking(record.season, round.mode, period, at.date()) for period in Period]
    return dict.fromkeys([*names, personal_ranking(record)], order)


def _totals(record: Record) -> Totals:
    round = record.round
    totals = figures.play(round.day, round.mode, completed=not round.gave_up)
    # A puzzle ID may be of a code that the player knows, and a date has one Daily of their own.
    if round.kind is Kind.NORMAL and not (record.visitor and round.daily):
        totals[f"guesses {round.mode}", str(len(round.guesses) if round.cracked else 0)] = 1
    return totals


SAVES = Shelf[Round](
    "saves",
    key=lambda round: round.save_key,
    load=load_round,
    dump=dump_round,
    restored=lambda round: replace(round, restored=True),
)
RECORDS = Shelf[Record](
    "records",
    key=lambda record: record.round.id,
    load=_load_record,
    dump=_dump_record,
    series=lambda record: [record.round.mode],
    rankings=_rankings,
    totals=_totals,
)
DAYS = Shelf[SpentDay](
    "dailies",
    key=lambda spent: spent.day.isoformat(),
    load=lambda fields: SpentDay(date.fromisoformat(fields["day"]), fields["go"], fields["streak"]),
    rankings=lambda spent: {"streak": [-spent.streak]},
)
