"""Which round stands when the one handed in meets what is stored.

Another copy of the game may have played on, and a date has one Daily go. Each function
runs inside the caller's transaction.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import takewhile
from sqlite3 import Connection

from game.rules.daily import streaks
from game.rules.round import Kind, Round, daily_save_key
from game.store import ledger
from game.store.codec import UNREADABLE

UNNAMED = "YOU"
"""The player of a round that ended because another took its place."""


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


def _ended(round: Round) -> Round:
    return round if round.over else round.give_up()


def _joined(stored: Round, stale: Round) -> Round:
    """Every row checked in either copy counts, the stored ones first."""
    joined = stored
    for guess in stale.guesses[_shared_rows(stored, stale) :]:
        if not joined.over:
            joined = joined.guess(guess)
    return _with_costs(joined, stale)


def _find(connection: Connection, round_id: str) -> tuple[Round | None, bool]:
    """The stored round, and whether it has a record."""
    finished = ledger.finished_round(connection, round_id)
    return finished or ledger.saved_round(connection, round_id), finished is not None


def _admit(connection: Connection, round: Round, at: datetime) -> tuple[Round, Round | None, bool]:
    """Spend the round's date, if any. Returns it as admitted, and `_find` of what it is to join."""
    if (daily := round.daily) is None:
        return round, *_find(connection, round.id)
    day = daily.isoformat()
    go = round.id if round.is_daily_go else None
    claim = "INSERT OR IGNORE INTO dailies (day, go) VALUES (?, ?)"
    connection.execute(claim, (day, go))
    if round.is_daily_go:
        (go,) = connection.execute("SELECT go FROM dailies WHERE day = ?", (day,)).fetchone()
        stored, finished = _find(connection, go)
        if stored or go == round.id:
            return round, stored, finished
        # The date is spent and there is no go to resume, so this can only be practice.
        round = replace(round, kind=Kind.PRACTICE)
    elif unfinished_go := ledger.round_in_slot(connection, daily_save_key(daily)):
        _record(connection, unfinished_go, UNNAMED, at)
    return round, *_find(connection, round.id)


def _record(connection: Connection, round: Round, player: str, at: datetime) -> None:
    ledger.write_record(connection, _ended(round), player, at)
    if round.daily and round.is_daily_go and round.cracked:
        _extend_streak(connection, round.daily)


def _extend_streak(connection: Connection, day: date) -> None:
    """Store the streak at this date, and at the later ones that it joins up with."""
    cracked = {day}
    for (text,) in connection.execute("SELECT day FROM dailies WHERE streak > 0"):
        with suppress(*UNREADABLE):
            cracked.add(date.fromisoformat(text))
    streak = streaks(cracked, day, today_spent=True).current
    while day in cracked:
        connection.execute("UPDATE dailies SET streak = ? WHERE day = ?", (streak, day.isoformat()))
        day, streak = day + timedelta(days=1), streak + 1


def save(connection: Connection, round: Round, at: datetime) -> Round:
    round, stored, finished = _admit(connection, round, at)
    if stored and (finished or _is_stale(round, stored)):
        return stored
    if stored:
        round = _with_costs(round, stored)
    elif (displaced := ledger.round_in_slot(connection, round.save_key)) and displaced.guesses:
        _record(connection, displaced, UNNAMED, at)
    ledger.write_save(connection, round)
    return round


def finish(connection: Connection, round: Round, player: str, at: datetime) -> Round:
    round, stored, finished = _admit(connection, round, at)
    if stored and finished:
        return stored
    if stored:
        round = _joined(stored, round) if _is_stale(round, stored) else _with_costs(round, stored)
    _record(connection, round, player, at)
    return round


def discard(connection: Connection, round: Round) -> None:
    stored = ledger.saved_round(connection, round.id)
    if stored and not stored.is_daily_go and not _is_stale(round, stored):
        ledger.delete_save(connection, round.id)
