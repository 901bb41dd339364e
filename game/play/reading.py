"""What a player may read off a live lock: its evidence, and how many codes fit it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_

from game.play.profile import Profile
from game.rules.evidence import Evidence
from game.rules.locks import LOCKS
from game.rules.locks.lock import Lock, Mechanism
from game.rules.space import space
from game.rules.variant import PLAIN, Code, Variant
from game.solver.reasoning.misfit import Misfit, misfit


@dataclass(frozen=True)
class Reading:
    """`counts` has the codes that fit before the first row and after each: two for twins."""

    evidence: Evidence
    counts: tuple[tuple[int, ...], ...]

    @property
    def lock(self) -> Lock:
        return LOCKS[self.evidence.variant.lock]

    @property
    def totals(self) -> list[int]:
        """One figure for each position: of twins, that of the code about which less is known."""
        return [max(counts) for counts in self.counts]

    @property
    def cracked(self) -> tuple[bool, ...]:
        """For each of the door's codes."""
        won, rows = self.evidence.variant.length, self.evidence.rows
        first = any(row.clue.exact == won for row in rows)
        second = any(row.twin and row.twin.exact == won for row in rows)
        return (first, second)[: self.lock.codes]

    def _winners(self) -> int:
        sets = zip(self.lock.fitting(self.evidence), self.cracked, strict=True)
        return reduce(or_, (codes for codes, cracked in sets if not cracked), 0)

    def few(self, most: int) -> list[Code]:
        """The codes that could win, if there are no more than so many."""
        codes = self._winners()
        return (
            list(space(self.evidence.variant).members(codes)) if codes.bit_count() <= most else []
        )

    def could_win(self, guess: Code) -> bool:
        return bool(self._winners() & space(self.evidence.variant).only(guess))

    def misfit(self, slots: str) -> Misfit | None:
        """Why a guess, whole or half made, cannot be the code, where the lock lets that be told."""
        trusted = self.lock.trusted(self.evidence)
        return misfit(trusted, slots) if trusted else None


@lru_cache(maxsize=64)
def _counts(evidence: Evidence) -> tuple[int, ...]:
    return tuple(codes.bit_count() for codes in LOCKS[evidence.variant.lock].fitting(evidence))


def read(positions: Sequence[Mechanism]) -> Reading:
    return Reading(positions[-1].evidence, tuple(_counts(each.evidence) for each in positions))


def has_met(profile: Profile, variant: Variant) -> bool:
    """Whether the player has ever made a guess at this variant's lock."""
    return variant.lock == PLAIN or profile.store.milestones.has(f"met {variant.lock}")


def meet(profile: Profile, variant: Variant) -> None:
    if not has_met(profile, variant):
        profile.store.milestones.add(f"met {variant.lock}")
