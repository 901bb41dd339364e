"""Another go at a safe that a Rush left shut. Nothing of it is stored."""

from game.rules.draft import Draft
from game.rules.safe import Safe
from game.solver.reasoning.misfit import Misfit, misfit


class SecondGo:
    def __init__(self, safe: Safe) -> None:
        self._evidence, self.draft = safe.evidence, Draft.empty(safe.variant)

    def check(self) -> Misfit | None:
        """What a wrong answer contradicts."""
        return misfit(self._evidence, self.draft.code())
