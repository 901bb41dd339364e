"""Branch and bound for the fewest guesses, summed over all the codes that are left."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice
from operator import or_

from game.rules.bits import Tally, indices
from game.rules.codebook import Codebook, clues
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.search import Work
from game.solver.symmetry import unlike_guesses

UNBOUNDED = 1 << 30

Played = tuple[Code, ...]


def most_codes(variant: Variant) -> int:
    """The search keeps a set of guesses for each code and clue, so memory limits the codes."""
    return 4_000_000 // space(variant).everything.bit_length()


class Optimizer:
    """Solves sets of one book, and remembers what it has proved about them.

    A guess's *reach* is the number of groups that it makes, plus one if it can win. Only one
    code in a group can be hit by the next guess, so n codes need at least 3n - reach guesses.
    A method that takes a cutoff is exact below it, and otherwise returns the cutoff or more.
    """

    def __init__(self, book: Codebook) -> None:
        self.book = book
        self._space = space(book.variant)
        self._clues = len(clues(book.variant.length))
        # Tuples of integers, unlike lists, add nothing to the garbage collector's pauses.
        self._splits: dict[Code, tuple[int, ...]] = {}
        self._answers: dict[int, list[int]] = {}
        self._floors: dict[int, int] = {}
        self._best: dict[int, Code] = {}

    def groups(self, codes: int, guess: Code) -> list[int]:
        """The groups that the guess leaves if it does not win."""
        split = self._splits.get(guess)
        if split is None:
            split = self._splits[guess] = tuple(filter(None, self.book.split(guess)[:-1]))
        return [group for answering in split if (group := answering & codes)]

    def best(self, codes: int) -> Code:
        """The best guess for a set that `total` has solved."""
        return self._best.get(codes) or next(self.book.members(codes))

    def longest(self, codes: int) -> int:
        """The most guesses that the plan for a solved set takes."""
        return 1 + max(map(self.longest, self.groups(codes, self.best(codes))), default=0)

    def total(self, codes: int, played: Played, cutoff: int = UNBOUNDED) -> Work[int]:
        """The fewest guesses for the codes that are left after the guesses `played`."""
        size = codes.bit_count()
        floor = yield from self._floor(codes)
        if size <= 2 or codes in self._best or floor >= cutoff:
            return floor
        reaches = yield from self.reaches(codes)
        guesses = yield from unlike_guesses(self._space, self.book, codes, played)
        seen: set[tuple[int, ...]] = set()
        best = None
        for reach, batch in self.batches(size, reaches, guesses):
            bound = max(floor, 3 * size - reach)
            if bound >= cutoff:
                break
            options = []
            for guess in batch:
                groups = self.groups(codes, guess)
                if codes not in groups and (split := tuple(sorted(groups))) not in seen:
                    seen.add(split)
                    options.append((sum([g.bit_count() ** 2 for g in groups]), guess, groups))
                yield 8
            for _, guess, groups in sorted(options):
                total = yield from self._sum(size, groups, (*played, guess), cutoff)
                if total < cutoff:
                    cutoff, best = total, guess
                    if bound >= cutoff:
                        break
        # Only now, so that a search which is cut short leaves nothing unproved behind.
        self._floors[codes] = cutoff
        if best:
            self._best[codes] = best
        return cutoff

    def total_with(
        self, guess: Code, codes: int, played: Played, cutoff: int = UNBOUNDED
    ) -> Work[int]:
        """The fewest guesses for the codes, given the next one."""
        return self._sum(codes.bit_count(), self.groups(codes, guess), (*played, guess), cutoff)

    def batches(self, size: int, reaches: Tally, guesses: int) -> Iterator[tuple[int, list[Code]]]:
        """The guesses by falling reach. For a small set the first is usually the best."""
        while guesses:
            reach, tier = reaches.highest(guesses)
            guesses ^= tier
            members = self._space.members(tier)
            while batch := list(islice(members, min(size * size // 16 + 1, 300))):
                yield reach, batch

    def _sum(self, size: int, groups: list[int], played: Played, cutoff: int) -> Work[int]:
        """Raise the groups' floors in ever dearer ways, until they are exact or too high."""
        total, unsolved = size, []
        for group in groups:
            count = group.bit_count()
            floor = 2 * count - 1
            if count > 2:
                floor = self._floors.get(group) or max(floor, 3 * count - self._clues - 1)
                if group not in self._best:
                    unsolved.append((count, group, floor))
            total += floor
        yield 4
        unsolved.sort(reverse=True)
        for _, group, floor in unsolved:
            if total >= cutoff:
                return total
            total += (yield from self._floor(group)) - floor
        for _, group, _ in reversed(unsolved):
            if total >= cutoff:
                return total
            others = total - self._floors[group]
            total = others + (yield from self.total(group, played, cutoff - others))
        return total

    def _floor(self, codes: int) -> Work[int]:
        size = codes.bit_count()
        if size <= 2:
            return 2 * size - 1
        if codes not in self._floors:
            yield 3 + 3 * min(size, self._clues)
            if not (size <= self._clues and self._solve_by_member(codes, size)):
                reaches = yield from self.reaches(codes)
                self._floors[codes] = 3 * size - reaches.highest(self._space.everything)[0]
        return self._floors[codes]

    def _solve_by_member(self, codes: int, size: int) -> bool:
        """A code that tells all the others apart is best; failing that, all but a pair."""
        most, best = 0, ""
        for guess in self.book.members(codes):
            count = len(self.groups(codes, guess))
            if count > most:
                most, best = count, guess
                if most == size - 1:
                    break
        if most < size - 2:
            return False
        self._floors[codes], self._best[codes] = 3 * size - most - 2, best
        return True

    def _answers_of(self, code: Code) -> list[int]:
        """The guesses that get each clue: a clue is the same with guess and code exchanged."""
        return self._space.split(code)

    def reaches(self, codes: int) -> Work[Tally]:
        """Every guess's reach at once."""
        step = self._space.step
        answers = []
        if len(self._answers) + codes.bit_count() > most_codes(self.book.variant):
            self._answers = {i: sets for i, sets in self._answers.items() if codes >> i & 1}
        for index in indices(codes):
            if index not in self._answers:
                self._answers[index] = self._answers_of(self.book.code(index))
                yield 110 * step
            answers.append(self._answers[index])
        reaches = Tally(self._clues + 1)
        for column in zip(*answers, strict=True):
            answered = reduce(or_, column)
            reaches.add(answered)
            yield (len(answers) + 10) * step
        reaches.add(answered)
        return reaches
