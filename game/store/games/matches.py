"""Matches of Circle Diamond Square."""

import json
from dataclasses import replace
from datetime import date
from typing import Any

from game.rules.match import ROUNDS_CHOICES, Act, Level, Match, Seat, Setup
from game.rules.variant import DIGITS
from game.store.engine.shelf import Totals
from game.store.games.codec import (
    checked_number,
    checked_text,
    dump_draft,
    dump_flags,
    load_draft,
    load_flags,
    plain_name,
)
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind

_DRAW = ""
_FLAGS = ("race", "automatic", "counter", "own_pads")


def _pair(*names: str) -> str:
    return f"between {json.dumps(sorted(name.casefold() for name in names))}"


class MatchKind(GameKind[Match]):
    game_type = Match
    name = "matches"

    def dump(self, game: Match) -> object:
        setup = game.setup
        return {
            "id": game.id,
            "day": game.day.isoformat(),
            "seats": [[seat.name, seat.computer] for seat in setup.seats],
            "games": setup.games,
            "first": setup.first,
            "flags": dump_flags(setup, _FLAGS),
            "moves": [[move.act, move.text] for move in game.moves],
            "drafts": [dump_draft(draft) for draft in game.drafts],
        }

    def load(self, fields: Any) -> Match:
        one, other = (
            Seat(plain_name(name), level and Level(level)) for name, level in fields["seats"]
        )
        setup = Setup(
            (one, other),
            games=checked_number(fields["games"], range(1, max(ROUNDS_CHOICES) + 1)),
            first=checked_number(fields["first"], (0, 1)),
            **load_flags(fields["flags"], _FLAGS),
        )
        match = Match.new(checked_text(fields["id"]), setup, date.fromisoformat(fields["day"]))
        for act, text in fields["moves"]:
            match = match.replay(Act(act), checked_text(text))
        first, second = (load_draft(DIGITS, draft) for draft in fields["drafts"])
        return replace(match, drafts=(first, second))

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
