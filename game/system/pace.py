"""Sleeping between frames."""

import time


class Pace:
    """It sleeps to a deadline, so what one sleep overruns is taken off the next.

    pygame's own clock counts whole milliseconds, and so gives 62 frames a second for 60.
    """

    def __init__(self) -> None:
        self._due = time.perf_counter()

    def wait(self, frames_per_second: int) -> None:
        """A frame that is late is not made up for with a burst of short ones."""
        now = time.perf_counter()
        self._due = max(self._due + 1 / frames_per_second, now)
        time.sleep(self._due - now)
