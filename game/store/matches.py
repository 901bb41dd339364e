"""Matches of Circle Diamond Square, unfinished and finished."""

import json

from game.rules.match import Match
from game.store import figures
from game.store.codec import dump_match, load_match
from game.store.database import Database
from game.store.rows import Rows
from game.store.shelf import Shelf, Totals

_DRAW = ""


def _pair(*names: str) -> str:
    return f"between {json.dumps(sorted(name.casefold() for name in names))}"


def _totals(match: Match) -> Totals:
    names = [seat.name for seat in match.setup.seats]
    winner = _DRAW if match.winner is None else json.dumps(names[match.winner].casefold())
    return figures.play(match.day, "match", completed=True) | {(_pair(*names), winner): 1}


MATCH_SAVES = Shelf[Match]("match saves", key=lambda m: m.id, load=load_match, dump=dump_match)
MATCHES = Shelf[Match](
    "matches", key=lambda match: match.id, load=load_match, dump=dump_match, totals=_totals
)


def _further(rows: Rows, match: Match) -> Match | None:
    """The stored match, if another copy of the game has made moves that this one lacks."""
    stored = MATCH_SAVES.get(rows, match.id)
    return stored if stored and stored.moves != match.moves[: len(stored.moves)] else None


def _save(rows: Rows, match: Match) -> Match:
    if stored := MATCHES.get(rows, match.id) or _further(rows, match):
        return match if stored == match else stored
    MATCH_SAVES.delete(rows, match.id)
    (MATCHES if match.over else MATCH_SAVES).put(rows, match)
    return match


def _discard(rows: Rows, match: Match) -> None:
    if not _further(rows, match):
        MATCH_SAVES.delete(rows, match.id)


def _latest(rows: Rows) -> Match | None:
    """A repair can bring back the save of a match that has since been finished."""
    saves = reversed(MATCH_SAVES.all(rows))
    return next((save for save in saves if not MATCHES.get(rows, save.id)), None)


class Matches:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._flushed: object = None

    def save(self, match: Match) -> Match:
        """Store a match, finished or not, and return the one that now stands.

        That is the argument itself, unless another copy of the game has played on.
        """
        progress = (match.id, match.moves)
        write = self._database.write_lightly if progress == self._flushed else self._database.write
        self._flushed = progress
        return write(_save, match)

    def unfinished(self) -> Match | None:
        """The one saved last."""
        return self._database.read(_latest)

    def discard(self, match: Match) -> None:
        """Drop an unfinished match, unless another copy of the game has played on."""
        self._flushed = None
        self._database.write(_discard, match)

    def all(self) -> list[Match]:
        """The finished ones, oldest first."""
        return self._database.read(MATCHES.all)

    def count(self) -> int:
        """How many are finished."""
        return self._database.read(MATCHES.count)

    def page(self, offset: int, limit: int) -> list[Match]:
        """Finished matches, newest first."""
        return self._database.read(MATCHES.page, offset, limit)

    def head_to_head(self, one: str, other: str) -> tuple[int, int, int]:
        """The matches that each of two names has won against the other, and their draws."""
        results = self._database.read(MATCHES.total, _pair(one, other))
        first, second = (results.get(json.dumps(name.casefold()), 0) for name in (one, other))
        return first, second, results.get(_DRAW, 0)
