"""A safe: given rows that exactly one code fits, for the player to work out."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.rules.feedback import Row, feedback
from game.rules.variant import CLASSIC, VARIANTS, Code, Variant, custom

GRADES = range(1, 6)
"""1, single rows; 2, two rows compared; 3, one supposition; 4, two; 5, more."""


@dataclass(frozen=True)
class Safe:
    variant: Variant
    guesses: tuple[Code, ...]
    answer: Code
    grade: int

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, feedback(self.answer, guess)) for guess in self.guesses)


def shape(length: int, symbols: int, *, repeats: bool = True) -> Variant:
    """The variant of a safe of symbols, which has no use for a limit on guesses."""
    for known in VARIANTS.values():
        if (known.length, len(known.alphabet), known.repeats) == (length, symbols, repeats):
            return known
    return custom(length, symbols, repeats=repeats, limit=CLASSIC.limit)


def safe_fields(safe: Safe) -> dict[str, Any]:
    """As it is printed and stored."""
    return {
        "length": safe.variant.length,
        "symbols": safe.variant.alphabet,
        "repeats": safe.variant.repeats,
        "grade": safe.grade,
        "rows": [f"{row.guess}={row.clue.exact},{row.clue.misplaced}" for row in safe.rows],
        "answer": safe.answer,
    }


def read_safe(fields: Mapping[str, Any]) -> Safe:
    variant = shape(fields["length"], len(fields["symbols"]), repeats=fields["repeats"])
    guesses = tuple(row.partition("=")[0] for row in fields["rows"])
    for code in (*guesses, fields["answer"]):
        variant.require_code(code)
    return Safe(variant, guesses, fields["answer"], GRADES[GRADES.index(fields["grade"])])
