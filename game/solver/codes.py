"""Which codes still fit the rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, islice
from operator import and_

from game.rules.codebook import Codebook, clues
from game.rules.evidence import fitting
from game.rules.feedback import Clue, Row
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.search import Work

_CHUNK = 256


@dataclass(frozen=True)
class Group:
    """How many codes would give a guess this clue."""

    clue: Clue
    size: int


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


def packed(book: Codebook, codes: int) -> Work[Codebook]:
    """A book of these codes alone, whose sets are shorter and so quicker."""
    alphabet, length = book.variant.alphabet, book.variant.length
    listed: list[Code] = []
    members = book.members(codes)
    while chunk := list(islice(members, _CHUNK)):
        listed += chunk
        yield len(chunk) * 0.6 + book.step * 8
    text = "".join(reversed(listed))
    at: list[dict[str, int]] = []
    for slot in range(length):
        column = text[slot::length]
        at.append({})
        for symbol in alphabet:
            marks = {ord(other): "01"[other == symbol] for other in alphabet}
            at[slot][symbol] = int(column.translate(marks), 2)
            yield 3 + len(listed) / 200
    return Codebook(book.variant, listed.__getitem__, at, (1 << len(listed)) - 1)
