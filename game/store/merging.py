"""Which round stands when the one handed in meets what is stored.

Another copy of the game may have played on, and a date has one Daily go.
"""

from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile

from game.rules.records import Record
from game.rules.round import Kind, Round, daily_save_key
from game.store import seasons
from game.store.codec import plain_name
from game.store.round_shelves import DAYS, RECORDS, SAVES, SpentDay
from game.store.rows import Rows

UNNAMED = "YOU"
"""The player of a round that ended because another took its place."""

_DAY = timedelta(days=1)


def _shared_rows(one: Round, other: Round) -> int:
    pairs = zip(one.guesses, other.guesses, strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _is_stale(round: Round, stored: Round) -> bool:
    if round.id != stored.id:
        return True
    return not round.practice and _shared_rows(round, stored) < len(stored.guesses)


def _with_costs(round: Round, other: Round) -> Round:
    """Time spent, a hint taken and a restore count, whichever copy saw them."""
    charged = replace(
        round,
        steps=max(round.steps, other.steps),
        hinted=round.hinted or other.hinted,
        restored=round.restored or other.restored,
    )
    return round if charged == round else charged


def _joined(stored: Round, stale: Round) -> Round:
    """Every row checked in either copy counts, the stored ones first."""
    joined = stored
    for guess in stale.guesses[_shared_rows(stored, stale) :]:
        if not joined.over:
            joined = joined.guess(guess)
    return _with_costs(joined, stale)


def unfinished(rows: Rows, save: Round | None) -> Round | None:
    """A repair can bring back the save of a game that has since been finished."""
    return None if save is None or RECORDS.get(rows, save.id) else save


def _saved(rows: Rows, key: str, round_id: str | None) -> Round | None:
    save = SAVES.get(rows, key)
    return save if save and save.id == round_id else None


def _find(rows: Rows, key: str, round_id: str) -> Record | Round | None:
    return RECORDS.get(rows, round_id) or _saved(rows, key, round_id)


def _admit(rows: Rows, round: Round, at: datetime) -> tuple[Round, Record | Round | None]:
    """Spend the round's date, if any. Returns it as admitted, and what it is to join."""
    if daily := round.daily:
        spent = DAYS.get(rows, daily.isoformat())
        if spent is None:
            DAYS.put(rows, SpentDay(daily, round.id if round.is_daily_go else None))
        elif not round.is_daily_go:
            if go := unfinished(rows, SAVES.get(rows, daily_save_key(daily))):
                _record(rows, go, UNNAMED, at)
        elif spent.go and (stored := _find(rows, round.save_key, spent.go)):
            return round, stored
        elif spent.go != round.id:
            # The date is spent and there is no go to resume, so this can only be practice.
            round = replace(round, kind=Kind.PRACTICE)
    return round, _find(rows, round.save_key, round.id)


def _record(rows: Rows, round: Round, player: str, at: datetime) -> Record:
    ended = round if round.over else round.give_up()
    record = Record(ended, plain_name(player), at, season=seasons.current(rows))
    if _saved(rows, round.save_key, round.id):
        SAVES.delete(rows, round.save_key)
    RECORDS.put(rows, record)
    if round.daily and round.is_daily_go and round.cracked:
        _extend_streak(rows, round.daily, round.id)
    return record


def _extend_streak(rows: Rows, day: date, go: str) -> None:
    """Store the streak at this date, and at the later ones that it joins up with."""
    before = DAYS.get(rows, (day - _DAY).isoformat())
    spent = SpentDay(day, go, before.streak + 1 if before else 1)
    DAYS.put(rows, spent)
    while (after := DAYS.get(rows, (spent.day + _DAY).isoformat())) and after.streak:
        spent = replace(after, streak=spent.streak + 1)
        DAYS.put(rows, spent)


def save(rows: Rows, round: Round, at: datetime) -> Round:
    round, stored = _admit(rows, round, at)
    if isinstance(stored, Record):
        return stored.round
    if stored and _is_stale(round, stored):
        return stored
    if stored:
        round = _with_costs(round, stored)
    elif (displaced := unfinished(rows, SAVES.get(rows, round.save_key))) and displaced.guesses:
        _record(rows, displaced, UNNAMED, at)
    SAVES.put_last(rows, round)
    return round


def finish(rows: Rows, round: Round, player: str, at: datetime) -> Record:
    round, stored = _admit(rows, round, at)
    if isinstance(stored, Record):
        return stored
    if stored:
        round = _joined(stored, round) if _is_stale(round, stored) else _with_costs(round, stored)
    return _record(rows, round, player, at)


def discard(rows: Rows, round: Round) -> None:
    stored = _saved(rows, round.save_key, round.id)
    if stored and not stored.is_daily_go and not _is_stale(round, stored):
        SAVES.delete(rows, round.save_key)
