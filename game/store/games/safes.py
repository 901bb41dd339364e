"""Attempts at safes."""

import dataclasses
from collections import Counter
from collections.abc import Mapping
from datetime import date
from typing import Any

from game.rules.attempt import ENDLESS, MOST_STARS, Attempt
from game.rules.safe import read_safe, safe_fields
from game.store.engine.shelf import Totals
from game.store.games.codec import dump_draft, load_draft
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind

DOORS = "doors"


class SafeKind(GameKind[Attempt]):
    game_type = Attempt
    name = "safes"

    def dump(self, game: Attempt) -> object:
        stored = {field.name: getattr(game, field.name) for field in dataclasses.fields(game)}
        return stored | {"safe": safe_fields(game.safe), "draft": dump_draft(game.draft)}

    def load(self, fields: Any) -> Attempt:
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
            daily=date.fromisoformat(fields["daily"]) if fields.get("daily") else None,
            charged=tuple(map(str, fields.get("charged", ()))),
        )

    def begun(self, game: Attempt) -> bool:
        return bool(game.answers or game.tries or game.hints)

    def given_up(self, game: Attempt) -> Attempt:
        return game.give_up()

    def slot(self, game: Attempt) -> str:
        return game.slot

    def lists(self, game: Attempt) -> list[str]:
        return [game.slot, DOORS] if game.door else [game.slot]

    def totals(self, game: Attempt) -> Totals:
        totals = {("hints", rule): game.hints.count(rule) for rule in game.hints if rule}
        kind = "door" if game.door else "daily" if game.daily else ENDLESS
        totals[f"{kind} stars", f"{game.slot} {game.stars}"] = 1
        if game.cracked and game.on_time:
            totals["on time", game.slot] = 1
        if game.stars == MOST_STARS:
            totals |= {("flawless locks", lock): 1 for lock in game.safe.locks}
            totals |= {("flawless levels", str(game.level)): 1} if game.level else {}
        return totals


def _best(counts: Mapping[str, int]) -> dict[str, int]:
    """By slot, from the number of attempts at each with each number of stars."""
    return {slot: int(stars) for slot, stars in sorted(key.split() for key in +Counter(counts))}


def door_stars(safes: GameStore[Attempt], without: Attempt | None = None) -> dict[int, int]:
    """The best stars of each door that is open, or would be `without` one finished attempt."""
    counts = Counter(safes.totals("door stars"))
    if without:
        counts[f"{without.slot} {without.stars}"] -= 1
    return {int(door): stars for door, stars in _best(counts).items() if stars}


def daily_stars(safes: GameStore[Attempt]) -> dict[date, int]:
    best = _best(safes.totals("daily stars"))
    return {date.fromisoformat(day): stars for day, stars in best.items()}


def days_on_time(safes: GameStore[Attempt]) -> set[date]:
    """The dates whose daily safe was cracked in its own go."""
    return set(map(date.fromisoformat, safes.totals("on time")))


def endless_cracked(safes: GameStore[Attempt]) -> int:
    totals = safes.totals(f"{ENDLESS} stars")
    return sum(totals.values()) - totals.get(f"{ENDLESS} 0", 0)


def flawless_locks(safes: GameStore[Attempt]) -> list[str]:
    """Those that have been cracked with three stars."""
    return list(safes.totals("flawless locks"))


def flawless_levels(safes: GameStore[Attempt]) -> list[int]:
    return list(map(int, safes.totals("flawless levels")))
