"""Liar: one of the first three rows shows wrong pins, unless a win comes first."""

from dataclasses import replace

from game.rules.codebook import clues
from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.locks.lock import Lock, Mechanism
from game.rules.space import space
from game.rules.variant import Code

SUSPECTS = 3
_CORNERED = 6
"""If the truth would leave no more codes than this, a later lie might fit none of them."""


class Liar(Lock):
    name = "liar"
    number = 5

    def answer(self, mechanism: Mechanism, guess: Code) -> Mechanism:
        (code,), evidence = mechanism.codes, mechanism.evidence
        if guess == code or not all(row.fits(code) for row in evidence.rows):
            return super().answer(mechanism, guess)
        believed = evidence.fitting()
        groups = zip(clues(len(guess))[:-1], space(evidence.variant).split(guess), strict=False)
        left = {clue: (codes & believed).bit_count() for clue, codes in groups if codes}
        due = len(evidence.rows) == mechanism.choose(range(SUSPECTS), "row")
        if left.pop(feedback(code, guess)) > _CORNERED and not due:
            return super().answer(mechanism, guess)
        # A good lie is one that many codes would tell, so that it does not stand out.
        likely = [clue for clue, codes in left.items() if 4 * codes >= max(left.values())]
        return mechanism.showing(Row(guess, mechanism.choose(likely, "lie")))

    def fitting(self, evidence: Evidence) -> tuple[int, ...]:
        book, rows = space(evidence.variant), evidence.rows
        if rows and rows[-1].clue.exact == evidence.variant.length:
            return (book.only(rows[-1].guess),)
        early = replace(evidence, rows=rows[:SUSPECTS])
        codes = early.fitting_with_one_lie()
        if len(rows) < SUSPECTS:
            codes |= early.fitting()
        for row in early.rows:
            codes &= ~book.only(row.guess)
        return (codes & replace(evidence, rows=rows[SUSPECTS:]).fitting(),)

    def trusted(self, evidence: Evidence) -> Evidence | None:
        return None
