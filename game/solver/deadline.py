"""The exact search when rows are running out: crack the most codes, then in the fewest guesses."""

from game.rules.codebook import clues
from game.rules.space import space
from game.rules.variant import Code
from game.solver.exact import Optimizer, Played
from game.solver.search import Work
from game.solver.symmetry import unlike_guesses

LOST = 1 << 24
"""What a code that is not cracked in time adds to a cost: more than any sum of guesses."""

_UNBOUNDED = LOST * LOST


class Deadline:
    """A cost is the guesses played, summed over the codes, plus `LOST` for each one missed.

    `best` holds the best guess found so far for some codes and rows left, so a search that is
    cut short still has an answer.
    """

    def __init__(self, optimizer: Optimizer) -> None:
        self._optimizer = optimizer
        self._space = space(optimizer.book.variant)
        self._answers = len(clues(self._space.variant.length)) - 1
        self._costs: dict[tuple[int, int], int] = {}
        self.best: dict[tuple[int, int], Code] = {}

    def cost(self, codes: int, rows: int, played: Played, first: Code | None = None) -> Work[int]:
        """The least cost. `first` is tried first, and only a cheaper guess displaces it."""
        size, key = codes.bit_count(), (codes, rows)
        if rows <= 1 or size <= 2:
            return self._floor(size, rows)
        if key not in self._costs:
            cutoff = _UNBOUNDED
            if first:
                cutoff = yield from self.cost_with(first, codes, rows, played)
                self.best[key] = first
            if rows == 2:
                self._costs[key] = yield from self._most_groups(codes, cutoff)
            else:
                self._costs[key] = yield from self._search(codes, rows, played, cutoff)
        return self._costs[key]

    def cost_with(
        self, guess: Code, codes: int, rows: int, played: Played, cutoff: int = _UNBOUNDED
    ) -> Work[int]:
        """The least cost given the next guess. It is exact below the cutoff."""
        groups = sorted(self._optimizer.groups(codes, guess), key=int.bit_count, reverse=True)
        floors = [self._floor(group.bit_count(), rows - 1) for group in groups]
        cost = codes.bit_count() + sum(floors)
        yield 25
        for group, floor in zip(groups, floors, strict=True):
            if cost >= cutoff:
                break
            cost += (yield from self.cost(group, rows - 1, (*played, guess))) - floor
        return cost

    def _capacity(self, rows: int) -> int:
        """No more codes than this can be cracked in so many rows."""
        return sum(self._answers**row for row in range(rows))

    def _floor(self, size: int, rows: int) -> int:
        return min(2 * size - 1, rows * size) + LOST * max(0, size - self._capacity(rows))

    def _most_groups(self, codes: int, cutoff: int) -> Work[int]:
        """With two rows left, one code of each group is cracked."""
        size, book = codes.bit_count(), self._optimizer.book
        reaches = yield from self._optimizer.reaches(codes)
        members = sum(self._space.only(code) for code in book.members(codes))
        for wins, among in ((1, members), (0, self._space.everything ^ members)):
            if among:
                reach, guesses = reaches.highest(among)
                cost = 2 * size - wins + LOST * (size - reach + wins)
                if cost < cutoff:
                    cutoff, self.best[codes, 2] = cost, next(self._space.members(guesses))
        yield 4 * size * self._space.step
        return cutoff

    def _search(self, codes: int, rows: int, played: Played, cutoff: int) -> Work[int]:
        optimizer, size = self._optimizer, codes.bit_count()
        floor = self._floor(size, rows)
        # With room to spare, the quickest plan is usually short enough too.
        if size <= self._capacity(rows) // 4:
            floor = yield from optimizer.total(codes, played)
            if floor < cutoff and optimizer.longest(codes) <= rows:
                self.best[codes, rows] = optimizer.best(codes)
                return floor
        if floor >= cutoff:
            return cutoff
        reaches = yield from optimizer.reaches(codes)
        guesses = yield from unlike_guesses(self._space, optimizer.book, codes, played)
        seen = set()
        for reach, batch in optimizer.batches(size, reaches, guesses):
            for guess in batch:
                if max(floor, 3 * size - reach) >= cutoff:
                    return cutoff
                split = frozenset(optimizer.groups(codes, guess))
                yield 12
                if codes not in split and split not in seen:
                    seen.add(split)
                    cost = yield from self.cost_with(guess, codes, rows, played, cutoff)
                    if cost < cutoff:
                        cutoff, self.best[codes, rows] = cost, guess
        return cutoff
