"""Rates guesses by the sizes of the groups into which they split the codes."""

import math
import random
from bisect import insort
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import combinations, combinations_with_replacement

from game.rules.codebook import Codebook
from game.rules.space import space
from game.rules.variant import HARD, Code, Variant
from game.solver.codes import packed
from game.solver.search import Work
from game.solver.symmetry import unlike_guesses

# Only games larger than Hard meet these bounds.
_MOST_GUESSES = HARD.size
_SAMPLE = 1000
_MOST_PREFIXES = 5000
# A lost code outweighs this many guesses.
_LOSS = 100


def group_cost(length: int, size: int) -> float:
    """An estimate of the guesses needed for a group, summed over its codes.

    It is exact for up to two codes, and grows by about a guess a code each time the group
    gets `2 * length` times larger. It is convex, which `_least_cost` relies on.
    """
    return size + (size - 1) * math.log(size + 2 * length - 2, 2 * length) if size else 0.0


def hurried_cost(length: int, rows: int, size: int) -> float:
    """`group_cost` when only `rows` are left for the group: the codes likely to be lost come first.

    With one row it is exact. It is convex too.
    """
    capacity = (2 * length) ** (rows - 1)
    cracked = size * capacity / (size + capacity - 1) if size else 0
    return _LOSS * (size - cracked) + (group_cost(length, size) if rows > 1 else size)


def estimate(variant: Variant, codes: int, guess: Code) -> float:
    """The estimated guesses after this one, summed over a set of the variant's `space`."""
    groups = space(variant).split(guess)[:-1]
    return sum(group_cost(variant.length, (group & codes).bit_count()) for group in groups)


def _least_cost(overlaps: Sequence[int], cost: Callable[[int], float]) -> float:
    """A floor for every ordering of some symbols: k pins in all can show in k + 1 ways."""
    total = -cost(1) if overlaps[-1] else 0.0
    for ways, codes in enumerate(overlaps, 1):
        size, larger = divmod(codes.bit_count(), ways)
        total += larger * cost(size + 1) + (ways - larger) * cost(size)
    return total


class _Rater:
    """Rates many guesses against one book, sharing the work on their first slots."""

    def __init__(self, book: Codebook, cost: Callable[[int], float]) -> None:
        self._at = book.at
        self._everything = book.everything
        self._prefixes: dict[str, tuple[int, ...]] = {}
        self.cost = cache(cost)

    def _by_exact(self, prefix: str) -> tuple[int, ...]:
        if not prefix:
            return (self._everything,)
        shorter = self._prefixes.get(prefix[:-1])
        if shorter is None:
            if len(self._prefixes) >= _MOST_PREFIXES:
                self._prefixes.clear()
            shorter = self._prefixes[prefix[:-1]] = self._by_exact(prefix[:-1])
        agreeing = self._at[len(prefix) - 1][prefix[-1]]
        longer, promoted = [], 0
        for codes in shorter:
            hit = codes & agreeing
            longer.append(codes ^ hit | promoted)
            promoted = hit
        return (*longer, promoted)

    def rate(self, guess: Code, overlaps: Sequence[Sequence[int]], cutoff: float) -> float:
        """`overlaps[k]` lists the sets with k or more pins. Gives up once past the cutoff."""
        cost, total = self.cost, 0.0
        for agreeing, groups in zip(self._by_exact(guess), overlaps, strict=False):
            if agreeing:
                for group in groups:
                    total += cost((agreeing & group).bit_count())
                if total > cutoff:
                    break
        return total


def _sample(codes: int) -> int:
    rng = random.Random(0)
    while codes.bit_count() > _SAMPLE:
        codes &= rng.getrandbits(codes.bit_length())
    return codes


def shortlist(
    variant: Variant,
    codes: int,
    played: Sequence[Code],
    most: int,
    cost: Callable[[int], float] | None = None,
) -> Work[list[Code]]:
    """The `most` best guesses for a set of the variant's `space`, best first.

    A group is rated by `cost`, or else by `group_cost`.
    Of guesses that rate the same only one is listed, as they nearly always split alike.
    """
    whole = space(variant)
    guesses = yield from unlike_guesses(whole, whole, codes, played)
    book = yield from packed(whole, _sample(codes) if variant.size > HARD.size else codes)
    rater = _Rater(book, cost or partial(group_cost, variant.length))

    bags = []
    choose = combinations_with_replacement if variant.repeats else combinations
    for bag in map("".join, choose(variant.alphabet, variant.length)):
        orderings = _orderings(whole, bag, guesses)
        if orderings:
            bags.append((_least_cost(book.by_overlap(bag), rater.cost), bag))
        yield 8 * whole.step + (120 * book.step if orderings else 0)

    best: list[tuple[float, Code]] = []
    cutoff, rated = math.inf, 0
    for floor, bag in sorted(bags):
        if floor > cutoff or rated >= _MOST_GUESSES:
            break
        by_overlap = book.by_overlap(bag)
        overlaps = [list(filter(None, by_overlap[k:])) for k in range(variant.length)]
        yield 25 * whole.step + 80 * book.step
        for guess in whole.members(_orderings(whole, bag, guesses)):
            rating = rater.rate(guess, overlaps, cutoff)
            if rating < cutoff and all(abs(rating - other) > 1e-6 for other, _ in best):
                insort(best, (rating, guess))
                del best[most:]
                cutoff = best[-1][0] if len(best) == most else math.inf
            rated += 1
            yield 60 * book.step
    return [guess for _, guess in best]


def _orderings(whole: Codebook, bag: str, guesses: int) -> int:
    for symbol in set(bag):
        guesses &= whole.copies(symbol)[bag.count(symbol)]
    return guesses
