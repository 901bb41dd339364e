"""Attempts at safes."""

import dataclasses
from datetime import date
from typing import Any

from game.rules.attempt import Attempt, save_key
from game.rules.safe import read_safe, safe_fields
from game.store.engine.shelf import Totals
from game.store.games.codec import dump_draft, load_draft
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind

ENDLESS = "endless"


def _dump(attempt: Attempt) -> dict[str, Any]:
    stored = {field.name: getattr(attempt, field.name) for field in dataclasses.fields(attempt)}
    return stored | {"safe": safe_fields(attempt.safe), "draft": dump_draft(attempt.draft)}


def _load(fields: Any) -> Attempt:
    safe = read_safe(fields["safe"])
    door, level = (
        None if fields[name] is None else int(fields[name]) for name in ("door", "level")
    )
    for code in (*fields["answers"], *fields.get("tries", ())):
        safe.variant.require_code(code)
    return Attempt(
        str(fields["id"]),
        safe,
        date.fromisoformat(fields["day"]),
        load_draft(safe.variant, fields["draft"]),
        door,
        level,
        tuple(fields["answers"]),
        tuple(map(str, fields["hints"])),
        bool(fields["gave_up"]),
        tries=tuple(fields.get("tries", ())),
    )


class SafeKind(GameKind[Attempt]):
    game_type = Attempt
    name = "safes"

    def dump(self, game: Attempt) -> object:
        return _dump(game)

    def load(self, fields: Any) -> Attempt:
        return _load(fields)

    def begun(self, game: Attempt) -> bool:
        return bool(game.answers or game.tries or game.hints)

    def given_up(self, game: Attempt) -> Attempt:
        return game.give_up()

    def slot(self, game: Attempt) -> str:
        return save_key(game.door)

    def lists(self, game: Attempt) -> list[str]:
        return [ENDLESS] if game.door is None else []

    def totals(self, game: Attempt) -> Totals:
        totals = {("hints", rule): game.hints.count(rule) for rule in game.hints if rule}
        if game.cracked:
            totals["stars", f"{save_key(game.door)} {game.stars}"] = 1
        return totals


def cracked(safes: GameStore[Attempt]) -> tuple[dict[int, int], int]:
    """The best stars of each campaign door that is open, and how many endless safes are."""
    best, endless = dict[int, int](), 0
    for key, count in safes.totals("stars").items():
        door, stars = key.split()
        if door == save_key(None):
            endless += count
        else:
            best[int(door)] = max(int(stars), best.get(int(door), 0))
    return best, endless
