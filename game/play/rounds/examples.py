"""The figures in How to play, worked out so that they cannot be wrong."""

from functools import cache

from game.rules.feedback import Row, feedback
from game.rules.space import space
from game.rules.variant import CLASSIC, HARD, Code, Variant
from game.solver.codes import Group, counts, split
from game.solver.search import run


def played(secret: Code, *guesses: Code) -> list[Row]:
    return [Row(guess, feedback(secret, guess)) for guess in guesses]


@cache
def openers(variant: Variant) -> dict[Code, tuple[Group, ...]]:
    """How three first guesses split the codes, from the worst to the safest."""
    guesses = ("11111", "12345", "11234") if variant is HARD else ("1111", "1234", "1122")
    return {guess: run(split(variant, space(variant).everything, guess)) for guess in guesses}


def closing_in() -> tuple[list[Row], list[int]]:
    """A game of Classic, and the codes left after each of its rows."""
    rows = played("1546", "1123", "1445", "1464", "1546")
    return rows, counts(CLASSIC, rows)[1:]
