"""The dates whose Daily a player has had, each with the streak that ends on it."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from game.rules.round import Kind, Round
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf
from game.store.games.owners import owned

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class SpentDay:
    """`go` is the id of its one go, or None if practice spent it."""

    owner: int
    day: date
    go: str | None
    streak: int = 0


DAYS = Shelf[SpentDay](
    "dailies",
    key=lambda spent: owned(spent.owner, spent.day),
    load=lambda fields: SpentDay(**fields | {"day": date.fromisoformat(fields["day"])}),
    rankings=lambda spent: {owned(spent.owner, "streak"): [-spent.streak]},
)


def spend(rows: Rows, owner: int, game: Round) -> Round:
    """Spend a round's date, if it has one. A go on a date that is spent becomes practice."""
    if game.daily is None:
        return game
    spent = DAYS.get(rows, owned(owner, game.daily))
    if spent is None:
        spent = SpentDay(owner, game.daily, game.id if game.is_daily_go else None)
        DAYS.put(rows, spent)
    if game.is_daily_go and spent.go != game.id:
        return replace(game, kind=Kind.PRACTICE)
    if game.is_daily_go and game.cracked and not spent.streak:
        _extend_streak(rows, spent)
    return game


def _extend_streak(rows: Rows, spent: SpentDay) -> None:
    """Store the streak at this date, and at the later ones that it joins up with."""
    before = DAYS.get(rows, owned(spent.owner, spent.day - _DAY))
    spent = replace(spent, streak=before.streak + 1 if before else 1)
    DAYS.put(rows, spent)
    while (after := DAYS.get(rows, owned(spent.owner, spent.day + _DAY))) and after.streak:
        spent = replace(after, streak=spent.streak + 1)
        DAYS.put(rows, spent)
