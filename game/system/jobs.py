"""Runs a search in the time that each frame would otherwise sleep away."""

import time
from collections.abc import Callable, Generator
from typing import Any, TypeVar

_T = TypeVar("_T")
_FRAME_NS = 1_000_000_000 // 60
# However slow the drawing is, a search gets this much; a new one assumes that drawing takes this.
_LEAST_NS = 4_000_000


class Worker:
    """Holds one job at a time. Starting another, or dropping the worker, cancels it."""

    def __init__(self) -> None:
        self._job: tuple[Generator[float, None, Any], Callable[[Any], None]] | None = None
        self._stopped: int | None = None
        self.progress = 0.0

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, search: Generator[float, None, _T], done: Callable[[_T], None]) -> None:
        self._job = (search, done)
        self.progress = 0.0

    def cancel(self) -> None:
        self._job = None

    def work(self) -> bool:
        """Work until a frame after the last call's deadline, and say whether a job finished."""
        now = time.perf_counter_ns()
        stopped, self._stopped = self._stopped or now - _LEAST_NS, None
        deadline = max(stopped + _FRAME_NS, now + _LEAST_NS)
        while self._job:
            if time.perf_counter_ns() >= deadline:
                self._stopped = deadline
                break
            search, done = self._job
            try:
                self.progress = next(search)
            except StopIteration as end:
                self._job = None
                done(end.value)
                return True
        return False
