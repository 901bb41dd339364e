"""The best next guess, and what is good about it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice

from game.rules.evidence import Evidence
from game.rules.feedback import Row
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.codes import remaining, split
from game.solver.position import Position
from game.solver.search import Search, Work, paced

_LOOKED_AT = 2000


@dataclass(frozen=True)
class Advice:
    """`optimal` is true only if no guess has a lower expected number of guesses.

    Of the `remaining` codes it leaves `most_left` at most, which is 0 if it must win.
    `ruled_out` holds its symbols that are in none of them: they fill slots and earn no pin,
    so that the pins speak of the other symbols alone. Under a trick lock the advice is only a
    code that fits, and `most_left` is None.
    """

    guess: Code
    optimal: bool
    remaining: int
    most_left: int | None
    can_win: bool
    ruled_out: str


def _advising(variant: Variant, rows: Sequence[Row]) -> Work[Advice | None]:
    codes = yield from remaining(variant, rows)
    if not codes:
        return None
    position, book = Position(variant, rows), space(variant)
    guess = yield from position.best()
    optimal = yield from position.is_optimal(guess)
    groups = yield from split(variant, codes, guess)
    most_left = max((g.size for g in groups if g.clue.exact < variant.length), default=0)
    ruled_out = "".join(sorted(s for s in set(guess) if not book.copies(s)[1] & codes))
    return Advice(guess, optimal, codes.bit_count(), most_left, position.can_win(guess), ruled_out)


def advise(variant: Variant, rows: Sequence[Row]) -> Search[Advice | None]:
    """The best next guess; None if no code fits the rows."""
    return paced(_advising(variant, tuple(rows)))


def a_code_that_fits(evidence: Evidence) -> Advice:
    """The one that tries most symbols, of the first few."""
    codes = evidence.fitting()
    first = islice(space(evidence.variant).members(codes), _LOOKED_AT)
    guess = max(first, key=lambda code: len(set(code)))
    return Advice(guess, False, codes.bit_count(), None, True, "")
