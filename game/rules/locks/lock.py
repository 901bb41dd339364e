"""What a lock is. The base class is the plain one: a fixed code, and true pins at once."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self, TypeVar

from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.plaque import Plaque
from game.rules.variant import PLAIN, Code, Variant

T = TypeVar("T")


def chance(count: int, *causes: object) -> int:
    """A number below `count` that follows from its causes, on every machine and every Python."""
    digest = hashlib.sha256(":".join(map(str, ("codebreaker", *causes))).encode()).digest()
    return int.from_bytes(digest, "big") % count


@dataclass(frozen=True)
class Mechanism:
    """A lock's hidden side, and the `evidence` that it has given. `seed` is all its chance."""

    codes: tuple[Code, ...]
    seed: str
    evidence: Evidence

    @cached_property
    def shut(self) -> tuple[Code, ...]:
        """The codes that are yet to be guessed."""
        guesses = [row.guess for row in self.evidence.rows]
        return tuple(code for code in self.codes if code not in guesses)

    def choose(self, options: Sequence[T], purpose: str) -> T:
        return options[chance(len(options), self.seed, purpose)]

    def showing(self, row: Row) -> Self:
        return replace(self, evidence=self.evidence.with_row(row))

    def stating(self, plaque: Plaque) -> Self:
        return replace(self, evidence=self.evidence.with_plaque(plaque))


class Lock:
    name = PLAIN
    """What variants, stored games and its words call it. It never changes once released."""
    number = 0
    """Its place in a puzzle ID, up to 11. It never changes once released."""
    codes = 1
    """How many codes must be cracked."""

    def set(self, variant: Variant, code: Code, seed: str) -> Mechanism:
        """The lock before the first guess."""
        return Mechanism((code,), seed, Evidence(variant))

    def answer(self, mechanism: Mechanism, guess: Code) -> Mechanism:
        """The lock once it has answered a guess. It never hides that the guess has won."""
        return mechanism.showing(Row(guess, feedback(mechanism.codes[0], guess)))

    def disclose(self, mechanism: Mechanism, read: Callable[[Code], Plaque]) -> Mechanism:
        """The lock once a tool has read something off its code."""
        return mechanism.stating(read(mechanism.codes[0]))

    def fitting(self, evidence: Evidence) -> tuple[int, ...]:
        """For each of its codes, the set of the variant's `space` that it can still be."""
        return (evidence.fitting(),)

    def trusted(self, evidence: Evidence) -> Evidence | None:
        """What warnings and hints may take at face value, row for row; None if they may not."""
        return evidence
