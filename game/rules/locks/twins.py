"""Twins: two codes answer each guess, and both must be cracked."""

from collections.abc import Callable
from dataclasses import replace

from game.rules.bits import pick
from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.locks.lock import Lock, Mechanism
from game.rules.plaque import Plaque
from game.rules.space import space
from game.rules.variant import Code, Variant


def sides(evidence: Evidence) -> tuple[Evidence, Evidence]:
    """What has been told of the first code, and of the second."""
    rows, plaques = evidence.rows, evidence.plaques
    first = tuple(Row(row.guess, row.clue) for row in rows)
    second = tuple(Row(row.guess, row.twin) for row in rows if row.twin)
    return (
        replace(evidence, rows=first, plaques=tuple(p for p in plaques if not p.twin)),
        replace(evidence, rows=second, plaques=tuple(p for p in plaques if p.twin)),
    )


class Twins(Lock):
    name = "twins"
    number = 4
    codes = 2

    def set(self, variant: Variant, code: Code, seed: str) -> Mechanism:
        mechanism, book = super().set(variant, code, seed), space(variant)
        rank = mechanism.choose(range(variant.size - 1), "twin")
        twin = book.code(pick(book.everything ^ book.only(code), rank))
        return replace(mechanism, codes=(code, twin))

    def answer(self, mechanism: Mechanism, guess: Code) -> Mechanism:
        first, second = (feedback(code, guess) for code in mechanism.codes)
        return mechanism.showing(Row(guess, first, second))

    def disclose(self, mechanism: Mechanism, read: Callable[[Code], Plaque]) -> Mechanism:
        """It is about the first code that is still shut."""
        code = mechanism.shut[0]
        return mechanism.stating(replace(read(code), twin=code != mechanism.codes[0]))

    def fitting(self, evidence: Evidence) -> tuple[int, ...]:
        return tuple(side.fitting() for side in sides(evidence))

    def trusted(self, evidence: Evidence) -> Evidence | None:
        """A row may be meant for either code, until one is cracked."""
        won = evidence.variant.length
        shut = [s for s in sides(evidence) if all(row.clue.exact < won for row in s.rows)]
        return shut[0] if len(shut) == 1 else None
