"""The operator's PIN, and the delay that makes guessing it slow."""

import hmac
import math

_LONGEST_WAIT = 300


class PinLock:
    """Times are seconds on any steady clock. With no PIN, nothing opens it."""

    def __init__(self, pin: str | None) -> None:
        self._pin = pin
        self._delay = 0
        self._failed_at = -math.inf

    def wait(self, now: float) -> int:
        """Seconds until the next try."""
        # A clock that jumps back must not lock the operator out by the size of the jump.
        self._failed_at = min(self._failed_at, now)
        return math.ceil(max(0, self._delay - (now - self._failed_at)))

    def attempt(self, text: str, now: float) -> bool:
        """Each wrong try doubles the wait. A try made during the wait is not looked at."""
        if self.wait(now):
            return False
        if self._pin and text.isascii() and hmac.compare_digest(text, self._pin):
            self._delay = 0
            return True
        self._delay = min(2 * self._delay or 1, _LONGEST_WAIT)
        self._failed_at = now
        return False
