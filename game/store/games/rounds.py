"""One-player games of pegs and pins."""

from dataclasses import replace
from datetime import date
from operator import index
from typing import Any

from game.rules.locks import LOCKS
from game.rules.records import Record, Statistics
from game.rules.round import Kind, Round, daily_save_key
from game.rules.variant import EASY, PLAIN, VARIANTS, Variant, custom
from game.store.engine.rows import Rows
from game.store.engine.shelf import Totals
from game.store.games import spent_days
from game.store.games.codec import (
    checked_number,
    checked_text,
    dump_draft,
    dump_flags,
    load_draft,
    load_flags,
)
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind, Ranked
from game.store.games.owners import owned

_HELPED, _LOST = "helped", "lost"
_NAMED = {**VARIANTS, EASY.name: EASY}
_FLAGS = ("started", "hinted", "restored", "gave_up", "ranks")
_MOST_STEPS = 2**53


def _variant(fields: Any, lock: str) -> Variant:
    if isinstance(fields, str):
        return _NAMED[fields]
    length, symbols, repeats, limit = fields
    return custom(index(length), symbols, repeats=bool(repeats), limit=index(limit), lock=lock)


class RoundKind(GameKind[Round]):
    game_type = Round
    name = "rounds"

    def dump(self, game: Round) -> object:
        variant = game.variant
        own = [variant.length, len(variant.alphabet), variant.repeats, variant.limit]
        return {
            "id": game.id,
            "mode": game.mode,
            "variant": variant.name if variant.name in _NAMED else own,
            "secret": game.secret,
            "day": game.day.isoformat(),
            "kind": game.kind,
            "daily": game.daily and game.daily.isoformat(),
            "guesses": game.guesses,
            "draft": dump_draft(game.draft),
            "steps": game.steps,
            "hinted_rows": sorted(game.hinted_rows),
            "undone": game.undone,
            "lock": variant.lock,
            "seed": game.seed,
            "flags": dump_flags(game, _FLAGS),
        }

    def load(self, fields: Any) -> Round:
        variant = _variant(fields["variant"], LOCKS[fields.get("lock", PLAIN)].name)
        secret, guesses = (
            checked_text(fields["secret"]),
            tuple(map(checked_text, fields["guesses"])),
        )
        for code in (secret, *guesses):
            variant.require_code(code)
        checked_number(len(guesses), range(variant.limit + 1))
        game = Round(
            checked_text(fields["id"]),
            variant,
            secret,
            date.fromisoformat(fields["day"]),
            load_draft(variant, fields["draft"]),
            Kind(fields["kind"]),
            None if fields["daily"] is None else date.fromisoformat(fields["daily"]),
            guesses,
            mode=checked_text(fields["mode"]),
            hinted_rows=frozenset(map(index, fields.get("hinted_rows", ()))),
            undone=checked_number(fields.get("undone", 0), range(_MOST_STEPS)),
            steps=checked_number(fields["steps"], range(_MOST_STEPS)),
            seed=checked_number(fields.get("seed", 0), range(_MOST_STEPS)),
            **load_flags(fields["flags"], _FLAGS),
        )
        if set(game.codes) <= set(guesses[:-1]):
            raise ValueError("a guess after the end")
        return game

    def begun(self, game: Round) -> bool:
        return bool(game.guesses)

    def given_up(self, game: Round) -> Round:
        return game.give_up()

    def slot(self, game: Round) -> str:
        return game.save_key

    def restored(self, game: Round) -> Round:
        return replace(game, restored=True)

    def ranked(self, game: Round) -> Ranked | None:
        if not game.ranked:
            return None
        guesses = len(game.guesses)
        return Ranked(game.mode, game.score.total, (guesses, game.steps), guesses, game.seconds)

    def puzzle(self, game: Round) -> str | None:
        if game.daily or game.kind is Kind.PRACTICE:
            return None
        variant = game.variant
        rules = f"{variant.alphabet} {variant.repeats:d} {variant.limit} {variant.lock}"
        return f"{game.secret} {game.seed} {rules}"

    def lists(self, game: Round) -> list[str]:
        return [game.mode]

    def totals(self, game: Round) -> Totals:
        """Games by the guesses that they took alone. Other kinds may be of a known code."""
        if game.kind is not Kind.NORMAL:
            return {}
        outcome = str(len(game.guesses)) if game.unaided else _HELPED if game.cracked else _LOST
        return {(f"guesses {game.mode}", outcome): 1}

    def _totals(self, record: Record[Round]) -> Totals:
        """A skill is known only once the game has been reviewed. A first guess shows none."""
        totals, game = dict(super()._totals(record)), record.game
        if game.unaided:
            totals[owned(record.owner, "unaided"), game.mode] = 1
        if game.unaided and record.skill is not None:
            skill = record.skill if len(game.guesses) > 1 else 0
            totals[owned(record.owner, f"skills {game.mode}"), str(skill)] = 1
        return totals

    def admit(self, rows: Rows, owner: int, game: Round) -> Round:
        return spent_days.spend(rows, owner, game)

    def spoils(self, game: Round) -> list[str]:
        return [daily_save_key(game.daily)] if game.daily and not game.is_daily_go else []


def statistics(rounds: GameStore[Round], mode: str) -> Statistics:
    """Of a mode's games, apart from practice and puzzle IDs."""
    totals = rounds.totals(f"guesses {mode}")
    played, lost = sum(totals.values()), totals.get(_LOST, 0)
    distribution = dict(sorted((int(used), n) for used, n in totals.items() if used.isdigit()))
    alone = sum(distribution.values())
    guesses = sum(used * games for used, games in distribution.items())
    return Statistics(played, played - lost, guesses / alone if alone else None, distribution)


def unaided(rounds: GameStore[Round], mode: str) -> int:
    return rounds.totals("unaided").get(mode, 0)


def skills(rounds: GameStore[Round], mode: str) -> dict[int, int]:
    """How many of the unaided games that have been reviewed have each skill."""
    return {int(skill): games for skill, games in rounds.totals(f"skills {mode}").items()}
