"""The one feedback function that serves every game."""

from dataclasses import dataclass

from game.rules.variant import Code


@dataclass(frozen=True, order=True)
class Clue:
    exact: int
    misplaced: int

    @property
    def total(self) -> int:
        return self.exact + self.misplaced


@dataclass(frozen=True)
class Row:
    guess: Code
    clue: Clue


def feedback(secret: Code, guess: Code) -> Clue:
    """Count the exact symbols, then the rest of the overlap of the two as multisets."""
    exact = sum(map(str.__eq__, secret, guess))
    overlap = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return Clue(exact, overlap - exact)
