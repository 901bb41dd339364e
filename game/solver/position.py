"""The codes left after some rows: the best guess for them, and how another compares with it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from game.rules.feedback import Row
from game.rules.space import space
from game.rules.variant import CLASSIC, Code, Variant
from game.solver import strategies
from game.solver.codes import narrowing, packed
from game.solver.deadline import LOST, Deadline
from game.solver.exact import Optimizer, most_codes
from game.solver.onestep import estimate, hurried_cost, shortlist
from game.solver.search import T, Work, within

_FEW = 80
_EXACT_BUDGET = 120_000
_DEADLINE_BUDGET = 200_000
# Totalling one guess solves only its groups, so it reaches this many times more codes.
_PAIR_FACTOR = 4
_FEW_ROWS = 4

DOUBT = 0.15
"""An estimated difference of fewer guesses than this does not show which guess is better."""


@dataclass(frozen=True)
class Comparison:
    """`share` is 1 less the guesses that a guess is expected to cost beyond `best`.

    `worse` says that `best` is known to be better, `risky` that it wins more often in the rows
    left, and `exact` that the share was searched out and not estimated.
    """

    best: Code
    share: float
    worse: bool
    exact: bool
    risky: bool = False


class Position:
    """At least one code must fit the rows. It searches as exactly as it can afford."""

    def __init__(self, variant: Variant, rows: Sequence[Row]) -> None:
        sets = narrowing(variant, rows)
        self._variant = variant
        # A row that ruled nothing out would only hide symmetry and the stored strategy.
        self._rows = [row for index, row in enumerate(rows) if sets[index] != sets[index + 1]]
        self._played = tuple(row.guess for row in self._rows)
        self._codes = sets[-1]
        self._size = self._codes.bit_count()
        self._space = space(variant)
        self._stored = strategies.stored_guess(variant, self._rows)
        # A game that has gone on past the limit is being played without one.
        self._left = variant.limit - len(rows) if len(rows) < variant.limit else variant.size
        self._few = variant.size if variant == CLASSIC else min(_FEW, most_codes(variant))
        self._optimizer: Optimizer | None = None
        self._deadline: Deadline | None = None
        self._least: int | None = None
        self._searched = False

    def can_win(self, guess: Code) -> bool:
        return bool(self._space.only(guess) & self._codes)

    def best(self) -> Work[Code]:
        """The chance of winning in the rows left comes first, then the expected guesses."""
        if self._size <= 2:
            return next(self._space.members(self._codes))
        if self._left == 1:
            quickest = yield from self._quickest()
            return quickest if self.can_win(quickest) else next(self._space.members(self._codes))
        if self._pressed and self._size <= self._few:
            quickest = yield from self._quickest()
            deadline, codes = yield from self._racing()
            search = deadline.cost(codes, self._left, self._played, quickest)
            yield from within(_DEADLINE_BUDGET, search)
            if found := deadline.best.get((codes, self._left)):
                return found
        if self._crowded:
            cost = partial(hurried_cost, self._variant.length, self._left - 1)
            return (yield from shortlist(self._variant, self._codes, self._played, 1, cost))[0]
        return (yield from self._quickest())

    def is_optimal(self, guess: Code) -> Work[bool]:
        """Is it proved that no guess has a lower expected number of guesses?"""
        if self._size <= 2:
            return self.can_win(guess)
        if guess == self._stored and strategies.main(self._variant).proven:
            return True
        least = yield from self._fewest()
        return least is not None and least == (yield from self._total(guess))

    def compare(self, guess: Code) -> Work[Comparison]:
        """A guess that tells nothing has no worth; on the last row, nor has one that cannot win."""
        best = yield from self.best()
        if guess == best:
            return Comparison(best, 1, worse=False, exact=True)
        most = max((group & self._codes).bit_count() for group in self._space.split(guess))
        yield 150 * self._space.step
        if self._left == 1 or most == self._size:
            wins = self.can_win(guess)
            return Comparison(best, float(wins), worse=not wins, exact=True)
        if not self._rows and (known := self._compare_openers(guess, best)):
            return known
        affordable = self._size <= _PAIR_FACTOR * self._few and most <= most_codes(self._variant)
        if affordable or self._left == 2:
            if self._pressed and (raced := (yield from self._compare_chances(guess, best))):
                return raced
            ours = yield from self._total(best)
            theirs = None if ours is None else (yield from self._total(guess))
            if ours is not None and theirs is not None:
                share = self._share(theirs - ours)
                return Comparison(best if theirs >= ours else guess, share, theirs > ours, True)
        extra = 0.0
        for sign, option in ((1, guess), (-1, best)):
            yield 250 * self._space.step
            extra += sign * estimate(self._variant, self._codes, option)
        return Comparison(best, self._share(extra), extra > DOUBT * self._size, exact=False)

    @property
    def _crowded(self) -> bool:
        """More codes than the rows left can be counted on to sort out."""
        return self._left <= self._variant.limit and self._size > self._base ** (self._left - 2)

    @property
    def _base(self) -> int:
        return 2 * self._variant.length

    @property
    def _pressed(self) -> bool:
        return self._left <= _FEW_ROWS or self._crowded

    def _share(self, extra: float) -> float:
        return min(1.0, max(0.0, 1 - extra / self._size))

    def _compare_openers(self, guess: Code, best: Code) -> Comparison | None:
        ours, theirs = (strategies.opener_total(self._variant, code) for code in (best, guess))
        if ours is None or theirs is None or self._pressed:
            return None
        proven = strategies.main(self._variant).proven
        return Comparison(best, self._share(theirs - ours), proven and theirs > ours, proven)

    def _compare_chances(self, guess: Code, best: Code) -> Work[Comparison | None]:
        """None if both guesses always win in time, or if the search is too long to tell."""
        deadline, codes = yield from self._racing()
        costs = []
        for option in (best, guess):
            search = deadline.cost_with(option, codes, self._left, self._played)
            if (cost := (yield from within(_DEADLINE_BUDGET, search))) is None:
                return None
            costs.append(cost)
        ours, theirs = costs
        if max(costs) < LOST:
            return None
        if theirs <= ours:
            return Comparison(guess, 1, worse=False, exact=True)
        (our_losses, our_total), (losses, total) = divmod(ours, LOST), divmod(theirs, LOST)
        chance = (self._size - losses) / (self._size - our_losses)
        share = chance * self._share(total - our_total)
        return Comparison(best, share, worse=True, exact=True, risky=losses > our_losses)

    def _quickest(self) -> Work[Code]:
        """The guess with the lowest expected number of guesses, or the best found."""
        if self._stored:
            return self._stored
        if (yield from self._fewest()):
            optimizer = yield from self._exact()
            return optimizer.best(optimizer.book.everything)
        return (yield from shortlist(self._variant, self._codes, self._played, 1))[0]

    def _exact(self) -> Work[Optimizer]:
        if not self._optimizer:
            self._optimizer = Optimizer((yield from packed(self._space, self._codes)))
        return self._optimizer

    def _racing(self) -> Work[tuple[Deadline, int]]:
        optimizer = yield from self._exact()
        self._deadline = self._deadline or Deadline(optimizer)
        return self._deadline, optimizer.book.everything

    def _bounded(self, work: Work[T]) -> Work[T | None]:
        return work if self._variant == CLASSIC else within(_EXACT_BUDGET, work)

    def _fewest(self) -> Work[int | None]:
        """The fewest guesses summed over the codes, where that can be searched out."""
        if not self._searched and self._size <= self._few:
            self._searched = True
            optimizer = yield from self._exact()
            search = optimizer.total(optimizer.book.everything, self._played)
            self._least = yield from self._bounded(search)
        return self._least

    def _total(self, guess: Code) -> Work[int | None]:
        optimizer = yield from self._exact()
        search = optimizer.total_with(guess, optimizer.book.everything, self._played)
        return (yield from self._bounded(search))
