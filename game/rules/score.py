"""Points for a cracked code."""

from dataclasses import dataclass

from game.rules.variant import Variant

POINTS_PER_GUESS = 100


@dataclass(frozen=True)
class Score:
    guess_points: int = 0
    time_bonus: int = 0
    multiplier: int = 0

    @property
    def total(self) -> int:
        return self.multiplier * (self.guess_points + self.time_bonus)


def score(variant: Variant, guesses: int, seconds: int) -> Score:
    """The score for cracking the code on guess number `guesses` after whole `seconds`."""
    return Score(
        POINTS_PER_GUESS * (variant.limit - guesses + 1),
        max(0, variant.time_cap - seconds),
        variant.multiplier,
    )
