"""Rust: only the solid pins show."""

from game.rules.feedback import Row, Veil, feedback
from game.rules.locks.lock import Lock, Mechanism
from game.rules.variant import Code


class Rust(Lock):
    name = "rust"
    number = 1

    def answer(self, mechanism: Mechanism, guess: Code) -> Mechanism:
        clue = feedback(mechanism.codes[0], guess)
        won = guess in mechanism.codes
        return mechanism.showing(Row(guess, clue if won else clue.under(Veil.RUST)))
