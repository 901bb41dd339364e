"""Which codes still fit the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate, islice
from operator import and_

from game.rules.feedback import Clue, Row
from game.rules.variant import Code, Variant
from game.solver.codebook import clues
from game.solver.search import Work
from game.solver.space import space


@dataclass(frozen=True)
class Group:
    """How many codes would give a guess this clue."""

    clue: Clue
    size: int


@lru_cache(maxsize=64)
def fitting(variant: Variant, row: Row) -> int:
    """The set of the variant's `space` that fits one row."""
    return space(variant).fitting(row)


def narrowing(variant: Variant, rows: Sequence[Row]) -> list[int]:
    """The set left before the first row and after each."""
    sets = (fitting(variant, row) for row in rows)
    return list(accumulate(sets, and_, initial=space(variant).everything))


def remaining(variant: Variant, rows: Sequence[Row]) -> Work[int]:
    """The set left after the last row, for a search that must not hold up a frame."""
    book = space(variant)
    for symbol in variant.alphabet:
        book.copies(symbol)
        yield 40 * book.step
    codes = book.everything
    for row in rows:
        codes &= fitting(variant, row)
        yield 80 * book.step
    return codes


def split(variant: Variant, codes: int, guess: Code) -> Work[tuple[Group, ...]]:
    """The groups into which a guess sorts a set, the largest first."""
    book, groups = space(variant), []
    for clue, answering in zip(clues(variant.length), book.split(guess), strict=True):
        if size := (answering & codes).bit_count():
            groups.append(Group(clue, size))
        yield 10 * book.step
    return tuple(sorted(groups, key=lambda group: -group.size))


def counts(variant: Variant, rows: Sequence[Row]) -> list[int]:
    """How many codes are left before the first row and after each."""
    return [codes.bit_count() for codes in narrowing(variant, rows)]


def possible(variant: Variant, rows: Sequence[Row], most: int) -> list[Code]:
    """The first `most` codes that fit, in sorted order."""
    return list(islice(space(variant).members(narrowing(variant, rows)[-1]), most))
