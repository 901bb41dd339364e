"""Entering secret digits with a cursor that others can see."""

import secrets
from dataclasses import dataclass


@dataclass(frozen=True)
class Dial:
    """The digit under consideration; none until the dial is first turned, if only by 0.

    That first turn lands anywhere, so the turns that follow say nothing of where it stops.
    """

    digit: str = ""

    def turned(self, by: int, choices: str) -> "Dial":
        if not self.digit:
            return Dial(secrets.choice(choices))
        return Dial(choices[(choices.index(self.digit) + by) % len(choices)])
