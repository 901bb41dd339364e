"""Turns an injected nanosecond source into fixed steps."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime

from game.rules.round import STEPS_PER_SECOND

_SECOND = 1_000_000_000
_STEP = _SECOND // STEPS_PER_SECOND
_SUSPEND = 10 * _SECOND


def steady_nanoseconds() -> int:
    """A clock that is never set, and that runs on while the machine sleeps.

    `time.monotonic` stops during sleep on Linux and macOS, so a game would wake unpaused.
    On Windows before Python 3.13 it moves in steps of 15.6 ms, so motion would judder.
    """
    if sys.platform == "linux":
        return time.clock_gettime_ns(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime_ns(time.CLOCK_MONOTONIC)
    return time.perf_counter_ns()


@dataclass(frozen=True)
class Tick:
    steps: int
    suspended: bool


class Clock:
    def __init__(
        self,
        nanoseconds: Callable[[], int] = steady_nanoseconds,
        timestamp: Callable[[], float] = time.time,
    ) -> None:
        self._nanoseconds = nanoseconds
        self._timestamp = timestamp
        self._last = nanoseconds()
        self._credited = 0

    def advance(self) -> Tick:
        """Give every step that is due. A gap over 10 s is a suspend, and is charged as 10 s."""
        reading = self._nanoseconds()
        gap, self._last = max(0, reading - self._last), reading
        before = self._credited // _STEP
        self._credited += min(gap, _SUSPEND)
        return Tick(self._credited // _STEP - before, gap > _SUSPEND)

    @property
    def now(self) -> float:
        """Seconds since launch, as of the last `advance`."""
        return self._credited / _SECOND

    def moment(self) -> datetime:
        """The local time, with its zone."""
        return datetime.fromtimestamp(self._timestamp()).astimezone()

    def today(self) -> date:
        return self.moment().date()

    def seconds_to_midnight(self) -> int:
        """Real seconds until the local date changes, which daylight saving makes 23 h or 25 h."""
        midnight = datetime.fromordinal(self.today().toordinal() + 1)
        return max(0, int(midnight.timestamp() - self._timestamp()))
