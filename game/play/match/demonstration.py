"""A game for show. It is not stored."""

import random

from game.rules.feedback import Row, feedback
from game.rules.match import Level
from game.rules.variant import DIGITS, Code
from game.solver.levels import choose
from game.solver.search import run

_LENGTHS = range(4, 7)


def demonstration_game(rng: random.Random) -> tuple[Code, tuple[Row, ...]]:
    """A secret and the computer's rows, dealt again until they are worth watching."""
    while True:
        secret = DIGITS.draw(rng)
        rows: list[Row] = []
        while guess := run(choose(DIGITS, rows, Level.SHARP, rng)):
            rows.append(Row(guess, feedback(secret, guess)))
            if guess == secret:
                break
        if len(rows) in _LENGTHS:
            return secret, tuple(rows)
