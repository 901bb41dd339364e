"""Late: a row's pins arrive with the next check."""

from dataclasses import replace

from game.rules.feedback import Row, Veil, feedback
from game.rules.locks.lock import Lock, Mechanism
from game.rules.variant import Code


class Late(Lock):
    name = "late"
    number = 3

    def answer(self, mechanism: Mechanism, guess: Code) -> Mechanism:
        (code,), evidence = mechanism.codes, mechanism.evidence
        earlier = (Row(row.guess, feedback(code, row.guess)) for row in evidence.rows)
        clue = feedback(code, guess)
        latest = Row(guess, clue if guess == code else clue.under(Veil.LATE))
        return replace(mechanism, evidence=replace(evidence, rows=(*earlier, latest)))
