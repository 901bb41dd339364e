"""Telling a person who is entering initials from one who is drumming on the controls."""

import math
from collections import deque

# Three letters and Done are four presses, so they may come at any speed.
_BURST = 5
_BURST_SECONDS = 2.0
_CALM_SECONDS = 1.5


class MashWatch:
    """A burst of presses is mashing until a pause. Times are seconds on any steady clock."""

    def __init__(self) -> None:
        self._presses = deque([-math.inf] * _BURST, maxlen=_BURST)
        self.detected = False

    def press(self, now: float) -> None:
        """Every press counts, even one that hit nothing."""
        if now - self._presses[-1] >= _CALM_SECONDS:
            self.detected = False
            self._presses.extend([-math.inf] * _BURST)
        self._presses.append(now)
        self.detected |= now - self._presses[0] < _BURST_SECONDS
