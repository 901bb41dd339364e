"""Everyone who has played one code on this machine, in the order of how they did."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from game.play.settings import NO_NAME
from game.rules.records import Record
from game.rules.round import Kind, Round


@dataclass(frozen=True)
class Go:
    """A go that is played `again` under one name has no `place`: the code was known by then."""

    record: Record[Round]
    again: bool
    place: int | None = None


def _order(go: Go) -> tuple[int, ...]:
    game = go.record.game
    helped = game.hinted or game.restored
    return go.again, not game.cracked, helped, -game.score.total, len(game.guesses), game.seconds


def code_table(records: Iterable[Record[Round]]) -> list[Go]:
    """`records` come oldest first. Equal results share a place."""
    goes: list[Go] = []
    names: set[tuple[str, date | None]] = set()
    for record in records:
        name = record.player.casefold()
        day = record.finished.date()
        again = name != NO_NAME and not names.isdisjoint([(name, None), (name, day)])
        goes.append(Go(record, again))
        # Nobody remembers a code that chance once dealt them on another day.
        names.add((name, day if record.game.kind is Kind.NORMAL else None))
    orders = sorted(map(_order, goes))
    return [
        Go(go.record, False, orders.index(_order(go)) + 1)
        if go.record.game.cracked and not go.again
        else go
        for go in sorted(goes, key=_order)
    ]
