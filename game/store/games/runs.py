"""Rushes."""

from dataclasses import replace
from datetime import date
from operator import index
from typing import Any

from game.rules.rush import Answer, Run
from game.rules.safe import read_safe, safe_fields
from game.store.engine.shelf import Totals
from game.store.games.codec import dump_draft, load_draft
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind, Ranked


class RunKind(GameKind[Run]):
    game_type = Run
    name = "runs"

    def dump(self, game: Run) -> object:
        return vars(game) | {
            "safe": safe_fields(game.safe),
            "draft": dump_draft(game.draft),
            "answers": [[safe_fields(answer.safe), answer.code] for answer in game.answers],
        }

    def load(self, fields: Any) -> Run:
        safe = read_safe(fields["safe"])
        return Run(
            str(fields["id"]),
            date.fromisoformat(fields["day"]),
            safe,
            load_draft(safe.variant, fields["draft"]),
            tuple(Answer(read_safe(answered), str(code)) for answered, code in fields["answers"]),
            index(fields["steps"]),
            bool(fields["restored"]),
            bool(fields["gave_up"]),
            bool(fields.get("long")),
        )

    def begun(self, game: Run) -> bool:
        return bool(game.answers)

    def given_up(self, game: Run) -> Run:
        return replace(game, gave_up=True)

    def restored(self, game: Run) -> Run:
        return replace(game, restored=True)

    def ranked(self, game: Run) -> Ranked | None:
        return Ranked(game.mode, game.score, (len(game.missed),)) if game.ranked else None

    def totals(self, game: Run) -> Totals:
        return {} if game.long else {("scores", str(game.score)): 1}


def scores(runs: GameStore[Run]) -> dict[int, int]:
    """How many runs of the usual length have ended on each score."""
    return {int(score): count for score, count in runs.totals("scores").items()}
