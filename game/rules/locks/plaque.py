"""Plaque: the door states one true thing about the code."""

from game.rules.locks.lock import Lock, Mechanism
from game.rules.plaque import plaques
from game.rules.space import space
from game.rules.variant import Code, Variant


class PlaqueLock(Lock):
    name = "plaque"
    number = 2

    def set(self, variant: Variant, code: Code, seed: str) -> Mechanism:
        mechanism = super().set(variant, code, seed)
        true = [plaque for plaque in plaques(variant) if plaque.holds(code)]
        # The kind is drawn first, or counts would crowd out the others.
        while True:
            claim = mechanism.choose(sorted({each.claim for each in true}), f"claim {len(true)}")
            plaque = mechanism.choose([each for each in true if each.claim is claim], "plaque")
            true.remove(plaque)
            if not true or 1 < plaque.fitting(space(variant)).bit_count() < variant.size:
                return mechanism.stating(plaque)
