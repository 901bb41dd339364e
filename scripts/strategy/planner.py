"""Plans the opening, where too many codes are left for the endgame's search."""

from dataclasses import dataclass, field

from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.codes import packed
from game.solver.onestep import shortlist
from game.solver.search import run
from game.solver.strategies import position
from scripts.strategy.endgame import Endgame
from scripts.strategy.plan import Plan, Rows, branches, guesses, joined


@dataclass(frozen=True)
class Planner:
    """Sets of up to `few` codes go to the `Endgame`, with `scan` and `longest`.

    For a larger set after n rows, the `widths[n - 1]` best one-step guesses are each played
    out in full, unless `settled` has a guess for that position.
    """

    variant: Variant
    longest: int
    few: int
    scan: int
    widths: tuple[int, ...] = ()
    settled: dict[str, Code] = field(default_factory=dict)

    def after(self, guess: Code, codes: int, rows: Rows) -> Plan | None:
        """The best plan found that starts with this guess."""
        plans = []
        for group, longer in branches(space(self.variant), codes, rows, guess):
            plan = self.best(group, longer)
            if plan is None:
                return None
            plans.append(plan)
        return joined(codes, rows, guess, plans)

    def best(self, codes: int, rows: Rows) -> Plan | None:
        """The best plan found; None if all have too long a game."""
        if len(rows) >= self.longest:
            return None
        if codes.bit_count() <= self.few:
            book = run(packed(space(self.variant), codes))
            return Endgame(book, self.scan, self.longest).plan(book.everything, rows)
        if guess := self.settled.get(position(rows)):
            return self.after(guess, codes, rows)
        width = self.widths[min(len(rows), len(self.widths)) - 1]
        options = run(shortlist(self.variant, codes, guesses(rows), width))
        plans = filter(None, (self.after(guess, codes, rows) for guess in options))
        return min(plans, key=lambda plan: plan.total, default=None)
