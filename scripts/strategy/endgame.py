"""The game's exact search, made to plan ahead: with fewer guesses tried, and a longest game."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from game.rules.bits import Tally
from game.rules.codebook import Codebook
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.exact import Optimizer
from game.solver.search import run
from game.solver.symmetry import unlike_guesses
from scripts.strategy.plan import Plan, Rows, branches, guesses, joined

_MOST_SLACK = 3


@lru_cache(maxsize=2000)
def _split(variant: Variant, code: Code) -> list[int]:
    return space(variant).split(code)


class Endgame(Optimizer):
    """Tries the first `scan` guesses at each position, so it is exact only if that is all."""

    def __init__(self, book: Codebook, scan: int, longest: int) -> None:
        super().__init__(book)
        self._scan = scan
        self._longest = longest

    def _answers_of(self, code: Code) -> list[int]:
        return _split(self.book.variant, code)

    def batches(self, size: int, reaches: Tally, guesses: int) -> Iterator[tuple[int, list[Code]]]:
        left = self._scan
        for reach, batch in super().batches(size, reaches, guesses):
            yield reach, batch[:left]
            left -= len(batch)
            if left <= 0:
                return

    def plan(self, codes: int, rows: Rows, slack: int = _MOST_SLACK) -> Plan | None:
        """The best plan whose games are short enough, if that costs at most `slack` guesses."""
        size, played = codes.bit_count(), guesses(rows)
        least = run(self.total(codes, played))
        # One code alone can be hit by the next guess, so the rest need two rows or more.
        rows_left = self._longest - len(rows)
        if rows_left < min(size, 2) or least > size * rows_left:
            return None
        if size <= 2:
            return Plan(least, {})
        for allowed in range(least, least + slack + 1):
            for guess in chain([self.best(codes)], self._others(codes, played)):
                if plan := self._plan_with(guess, codes, rows, allowed):
                    return plan
        return None

    def _others(self, codes: int, played: tuple[Code, ...]) -> Iterator[Code]:
        unlike = run(unlike_guesses(self._space, self.book, codes, played))
        for _, batch in self.batches(codes.bit_count(), run(self.reaches(codes)), unlike):
            yield from (guess for guess in batch if codes not in self.groups(codes, guess))

    def _plan_with(self, guess: Code, codes: int, rows: Rows, allowed: int) -> Plan | None:
        slack = allowed - run(self.total_with(guess, codes, guesses(rows), allowed + 1))
        if slack < 0:
            return None
        plans = []
        for group, longer in branches(self.book, codes, rows, guess):
            plan = self.plan(group, longer, slack)
            if plan is None:
                return None
            slack -= plan.total - run(self.total(group, guesses(longer)))
            plans.append(plan)
        return joined(codes, rows, guess, plans)
