"""A numbered list of codes that answers a guess for all of them at once."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import and_

from game.rules.bits import at_least, exactly, indices
from game.rules.feedback import Clue, Row, Veil
from game.rules.variant import Code, Variant


@cache
def clues(length: int) -> tuple[Clue, ...]:
    """Every clue that can occur. The winning one is last."""
    return tuple(
        Clue(exact, misplaced)
        for exact in range(length + 1)
        for misplaced in range(length + 1 - exact)
        if (exact, misplaced) != (length - 1, 1)
    )


class Codebook:
    """A set of its codes is an integer in which bit i stands for `code(i)`.

    `at[slot][symbol]` is the set with that symbol in that slot, and `step` the cost in
    units of work of one operation on a set.
    """

    def __init__(
        self,
        variant: Variant,
        code: Callable[[int], Code],
        at: list[dict[str, int]],
        everything: int,
    ) -> None:
        self.variant = variant
        self.code = code
        self.at = at
        self.everything = everything
        self.step = 0.06 + everything.bit_length() / 50_000
        self._copies: dict[str, list[int]] = {}

    def members(self, codes: int) -> Iterator[Code]:
        return map(self.code, indices(codes))

    def copies(self, symbol: str) -> list[int]:
        """Item k is the set with k or more copies of the symbol."""
        if symbol not in self._copies:
            self._copies[symbol] = at_least((slot[symbol] for slot in self.at), self.everything)
        return self._copies[symbol]

    def by_exact(self, guess: Code) -> list[int]:
        """Item k is the set that agrees with the guess in k slots."""
        return exactly(at_least(map(dict.__getitem__, self.at, guess), self.everything))

    def by_overlap(self, guess: Code) -> list[int]:
        """Item k is the set that gives the guess k pins in all."""
        # The nth copy of a symbol earns a pin from the codes that have n or more.
        earning = (self.copies(s)[guess.count(s, 0, slot + 1)] for slot, s in enumerate(guess))
        return exactly(at_least(earning, self.everything))

    def only(self, code: Code) -> int:
        """The set that holds just this code, or none if it is not in the book."""
        return reduce(and_, map(dict.__getitem__, self.at, code), self.everything)

    def split(self, guess: Code) -> list[int]:
        """The set that gives each of `clues`, in that order."""
        exact, overlap = self.by_exact(guess), self.by_overlap(guess)
        return [exact[clue.exact] & overlap[clue.total] for clue in clues(len(guess))]

    def fitting(self, row: Row) -> int:
        """The set that gives this row's clue, which may be one that cannot occur."""
        guess, clue = row.guess, row.clue
        if clue.veil is Veil.LATE:
            return self.everything & ~self.only(guess)
        if clue.total > len(guess):
            return 0
        exact = self.everything if clue.known_exact is None else self.by_exact(guess)[clue.exact]
        return exact if clue.known_total is None else exact & self.by_overlap(guess)[clue.total]
