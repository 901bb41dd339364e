"""A safe: given rows that exactly one code fits, for the player to work out."""

from dataclasses import dataclass

from game.rules.feedback import Row, feedback
from game.rules.variant import Code, Variant

GRADES = range(1, 6)
"""1, single rows; 2, two rows compared; 3, one supposition; 4, two; 5, more."""


@dataclass(frozen=True)
class Safe:
    variant: Variant
    guesses: tuple[Code, ...]
    answer: Code
    grade: int

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, feedback(self.answer, guess)) for guess in self.guesses)
