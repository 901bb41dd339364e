"""Heists."""

from dataclasses import replace
from datetime import date
from typing import Any

from game.rules.heist.doors import plan_id, read_plan_id
from game.rules.heist.heist import Heist, table_of
from game.rules.heist.progress import Act
from game.store.engine.shelf import Totals
from game.store.games.codec import dump_draft, dump_flags, load_draft, load_flags
from game.store.games.game_store import GameStore
from game.store.games.kind import GameKind, Ranked

_FLAGS = ("shared", "restored", "gave_up")


class HeistKind(GameKind[Heist]):
    game_type = Heist
    name = "heists"

    def dump(self, game: Heist) -> object:
        return {
            "id": game.id,
            "day": game.day,
            "plan": plan_id(game.plan),
            "moves": game.moves,
            "draft": game.draft and dump_draft(game.draft),
            "flags": dump_flags(game, _FLAGS),
        }

    def load(self, fields: Any) -> Heist:
        plan = read_plan_id(fields["plan"])
        game = Heist(str(fields["id"]), date.fromisoformat(fields["day"]), plan)
        for act, text in fields["moves"]:
            game = game.play(Act(act), text)
        draft = game.draft and load_draft(game.draft.variant, fields["draft"])
        return replace(game, draft=draft, **load_flags(fields["flags"], _FLAGS))

    def begun(self, game: Heist) -> bool:
        return bool(game.moves)

    def given_up(self, game: Heist) -> Heist:
        return replace(game, gave_up=True)

    def restored(self, game: Heist) -> Heist:
        return replace(game, restored=True)

    def ranked(self, game: Heist) -> Ranked | None:
        if not game.ranked:
            return None
        spent = sum(break_in.spent for break_in in game.progress.break_ins)
        return Ranked(table_of(game.plan.level), game.progress.score, (spent,), spent)

    def totals(self, game: Heist) -> Totals:
        """Of the runs that count: how far they got, what they scored, and the levels won."""
        if not game.fair:
            return {}
        run, level = game.progress, game.plan.level
        totals = {
            ("heist doors", str(run.cracked)): 1,
            (f"heist scores {level}", str(run.score)): 1,
        }
        won = {("heist wins", str(level)): 1, ("heist left", str(run.purse)): 1}
        return totals | won if run.won else totals


def tally(heists: GameStore[Heist], name: str) -> dict[int, int]:
    """Runs by the "doors" cracked or their "scores LEVEL".

    Those that were won are also counted by level in "wins", and by their guesses "left".
    """
    return {int(key): count for key, count in heists.totals(f"heist {name}").items()}
