"""The computer's own game against a code. The same code always gets the same game."""

from dataclasses import dataclass

from game.rules.feedback import Row, feedback
from game.rules.variant import Code, Variant
from game.solver import strategies
from game.solver.codes import remaining
from game.solver.position import Position
from game.solver.search import Search, Work, paced

MOST_STARS = 3


@dataclass(frozen=True)
class Rarity:
    """`as_hard` of the variant's codes take the computer this many guesses or more.

    `lengths[n]` of them take n + 1 guesses.
    """

    guesses: int
    lengths: tuple[int, ...]

    @property
    def as_hard(self) -> int:
        return sum(self.lengths[self.guesses - 1 :])

    @property
    def stars(self) -> int:
        """The hardest codes earn them all, and each guess fewer earns one less."""
        return max(0, MOST_STARS + self.guesses - len(self.lengths))


def _choosing(variant: Variant, rows: tuple[Row, ...]) -> Work[Code]:
    yield from remaining(variant, rows)
    return (yield from Position(variant, rows).best())


def next_guess(variant: Variant, rows: tuple[Row, ...]) -> Search[Code]:
    """Some code must fit the rows."""
    return paced(_choosing(variant, rows))


def _playing(variant: Variant, secret: Code) -> Work[tuple[Row, ...]]:
    rows: tuple[Row, ...] = ()
    while not rows or rows[-1].guess != secret:
        guess = yield from _choosing(variant, rows)
        rows += (Row(guess, feedback(secret, guess)),)
    return rows


def computer_line(variant: Variant, secret: Code) -> Search[tuple[Row, ...]]:
    """It follows its own advice, and learns of the secret only through the clues."""
    return paced(_playing(variant, secret))


def rarity(variant: Variant, guesses: int) -> Rarity:
    """For a variant with a stored strategy, and a length that one of its games has."""
    return Rarity(guesses, tuple(strategies.main(variant).lengths))


def longest_game(variant: Variant) -> int:
    return len(strategies.main(variant).lengths)
