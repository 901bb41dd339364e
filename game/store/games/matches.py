"""Matches of Circle Diamond Square."""

import json
from typing import Any

from game.rules.match import Match
from game.store.engine.shelf import Totals
from game.store.games.codec import dump_match, load_match
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind

_DRAW = ""


def _pair(*names: str) -> str:
    return f"between {json.dumps(sorted(name.casefold() for name in names))}"


class MatchKind(GameKind[Match]):
    game_type = Match
    name = "matches"

    def dump(self, game: Match) -> object:
        return dump_match(game)

    def load(self, fields: Any) -> Match:
        return load_match(fields)

    def begun(self, game: Match) -> bool:
        return bool(game.moves)

    def given_up(self, game: Match) -> None:
        return None

    def slot(self, game: Match) -> str:
        return game.id

    def totals(self, game: Match) -> Totals:
        names = [seat.name for seat in game.setup.seats]
        winner = _DRAW if game.winner is None else json.dumps(names[game.winner].casefold())
        return {(_pair(*names), winner): 1}


def head_to_head(matches: GameStore[Match], one: str, other: str) -> tuple[int, int, int]:
    """The matches that each of two names has won against the other, and their draws."""
    results = matches.totals(_pair(one, other))
    first, second = (results.get(json.dumps(name.casefold()), 0) for name in (one, other))
    return first, second, results.get(_DRAW, 0)
