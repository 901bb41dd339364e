"""Shifty: no code is fixed. It always slips to wherever most codes are left to hide among."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.rules.bits import pick
from game.rules.locks.lock import Lock, Mechanism
from game.rules.plaque import Plaque
from game.rules.space import space
from game.rules.variant import Code


class Shifty(Lock):
    """Its code is any one that fits all that it has said, so it never contradicts itself."""

    name = "shifty"
    number = 6

    def answer(self, mechanism: Mechanism, guess: Code) -> Mechanism:
        book, left = space(mechanism.evidence.variant), mechanism.evidence.fitting()
        *dodges, win = (codes & left for codes in book.split(guess))
        sizes = [codes.bit_count() for codes in dodges]
        largest = [codes for codes, size in zip(dodges, sizes, strict=True) if size == max(sizes)]
        codes = mechanism.choose(largest, f"dodge {guess}") or win
        if not codes & book.only(mechanism.codes[0]):
            rank = mechanism.choose(range(codes.bit_count()), "code")
            mechanism = replace(mechanism, codes=(book.code(pick(codes, rank)),))
        return super().answer(mechanism, guess)

    def disclose(self, mechanism: Mechanism, read: Callable[[Code], Plaque]) -> Mechanism:
        """A tool, too, gets the answer that leaves most."""
        left = list(space(mechanism.evidence.variant).members(mechanism.evidence.fitting()))
        ((plaque, _),) = Counter(map(read, left)).most_common(1)
        code = mechanism.choose([code for code in left if plaque.holds(code)], "code")
        return replace(mechanism, codes=(code,)).stating(plaque)
