"""The computer as a decoder. Every level sees the rows and never the secret."""

import random
from collections.abc import Sequence

from game.rules.bits import pick
from game.rules.feedback import Row
from game.rules.match import Level
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.codes import remaining
from game.solver.position import Position
from game.solver.search import Search, Work, paced

_CASUAL_MEMORY = 3


def _disguised(variant: Variant, opener: Code, rng: random.Random) -> Code:
    """The opener with other symbols and slots, so that no secret is always a slow one."""
    names = "".join(rng.sample(variant.alphabet, len(variant.alphabet)))
    return "".join(rng.sample(opener, len(opener))).translate(
        str.maketrans(variant.alphabet, names)
    )


def _choosing(
    variant: Variant, rows: Sequence[Row], level: Level, rng: random.Random
) -> Work[Code | None]:
    book = space(variant)
    codes = yield from remaining(variant, rows)
    if not codes:
        return None
    if level is Level.PERFECT:
        guess = yield from Position(variant, rows).best()
        return guess if rows else _disguised(variant, guess, rng)
    if level is Level.CASUAL:
        recalled = yield from remaining(variant, rows[-_CASUAL_MEMORY:])
        for row in rows:
            recalled ^= recalled & book.only(row.guess)
            yield 40 * book.step
        codes |= recalled
    return book.code(pick(codes, rng.randrange(codes.bit_count())))


def choose(
    variant: Variant, rows: Sequence[Row], level: Level, rng: random.Random
) -> Search[Code | None]:
    """The next guess; None if no code fits the rows.

    Casual plays any new code that fits the last three rows, sharp any that fits them all,
    and perfect the solver's advice.
    """
    return paced(_choosing(variant, tuple(rows), level, rng))
