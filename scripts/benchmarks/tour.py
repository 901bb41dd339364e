"""Time every frame of a player's tour, in turns with a bare window. Needs Linux and Xvfb.

python -m scripts.benchmarks.tour [--size WxH] [--slow-flush] [--screens]

The game's clock is scripted, so frames follow one another without sleeping. A search's time is
left out: it fills whatever a frame has to spare, however fast the frame is.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from game.store.engine import database
from game.system.jobs import Worker
from scripts.benchmarks.bare_window import BareWindow
from scripts.benchmarks.display import virtual_display
from scripts.benchmarks.itinerary import Tourist
from scripts.harness.driver import Driver
from scripts.harness.memory import resident_megabytes

FIRST, LATER, MOVING, STILL = "a first visit", "a screen seen before", "moving", "still"
CHECK, CHECK_HEARD = "a frame that flushes", "the wait for its first sound"
MOST_MEGABYTES = {(1920, 1080): 240, (3840, 2160): 450}
_MOST_FIRST, _MEDIAN_LATER, _MOST_LATER, _MOST_OTHERS = 25, 5, 10, 2
_SLOW_FLUSH = 0.1
_BARE_EVERY, _BARE_FRAMES = 120, 4


class Cost(NamedTuple):
    """In milliseconds. `cpu` is that of the loop's thread."""

    wall: float
    cpu: float

    @classmethod
    def now(cls) -> "Cost":
        return cls(1000 * time.perf_counter(), 1000 * time.thread_time())

    def less(self, other: "Cost") -> "Cost":
        return Cost(self.wall - other.wall, self.cpu - other.cpu)


@contextmanager
def _spy(owner: object, name: str, after: Callable[..., object]) -> Iterator[None]:
    """`after` is given the moment at which each call began, and its keywords."""
    real = getattr(owner, name)

    def spied(*args: Any, **keywords: Any) -> Any:
        start, result = Cost.now(), real(*args, **keywords)
        after(start, **keywords)
        return result

    with patch.object(owner, name, spied):
        yield


class Timings:
    def __init__(self, driver: Driver, bare: BareWindow, flush_seconds: float) -> None:
        self._driver, self._bare, self._flush_seconds = driver, bare, flush_seconds
        self.bare: list[Cost] = []
        self.frames: defaultdict[str, list[Cost]] = defaultdict(list)
        self.visits: defaultdict[str, list[Cost]] = defaultdict(list)
        self._searched = Cost(0, 0)
        self._heard: list[Cost] = []
        self._flushed = False

    def _after_search(self, start: Cost) -> None:
        self._searched = Cost.now().less(start)

    def _after_commit(self, start: Cost, *, flush: bool) -> None:
        if flush:
            self._flushed = True
            time.sleep(self._flush_seconds)

    def _time_bare(self) -> None:
        self._bare.frame()  # to warm the processor's cache
        for _ in range(_BARE_FRAMES):
            start = Cost.now()
            self._bare.frame()
            self.bare.append(Cost.now().less(start))

    def _time_frame(self) -> Cost:
        self._heard, self._flushed = [], False
        start = Cost.now()
        self._driver.step()
        cost = Cost.now().less(start).less(self._searched)
        if self._flushed:
            self.frames[CHECK].append(cost)
            self.frames[CHECK_HEARD] += [heard.less(start) for heard in self._heard[:1]]
        return cost

    def take(self) -> None:
        app, tourist = self._driver.app, Tourist(self._driver)
        scene, seen = app.nav.top, {tourist.screen}
        with (
            _spy(Worker, "work", self._after_search),
            _spy(database, "commit", self._after_commit),
            _spy(app.output.audio, "play", lambda start: self._heard.append(start)),
        ):
            for number, _ in enumerate(tourist.tour()):
                cost = self._time_frame()
                if app.nav.top is scene:
                    kind = MOVING if app.stage.moving else STILL
                else:
                    # Each game has its own board, wall and door.
                    mode = getattr(getattr(self._driver.route, "session", None), "mode", "")
                    name = f"{tourist.screen} {mode}".strip()
                    kind, scene = LATER if name in seen else FIRST, app.nav.top
                    seen.add(name)
                    self.visits[name].append(cost)
                self.frames[kind].append(cost)
                if number % _BARE_EVERY == 0:
                    self._time_bare()


def _spread(values: Sequence[float]) -> tuple[float, float, float]:
    """The median, the 99th percentile and the greatest."""
    return statistics.median(values), sorted(values)[(len(values) * 99 - 1) // 100], max(values)


def _row(*cells: object) -> None:
    print("|", " | ".join(f"{c:.1f}" if isinstance(c, float) else str(c) for c in cells), "|")


def _report(timings: Timings) -> bool:
    wall, cpu = (statistics.median(side) for side in zip(*timings.bare, strict=True))
    print(f"A bare frame takes {wall:.2f} ms by the wall clock, and {cpu:.2f} ms of CPU.\n")
    frames = timings.frames
    others = "all other frames"
    kinds = {kind: frames[kind] for kind in (FIRST, LATER)}
    kinds |= {others: frames[MOVING] + frames[STILL]}
    kinds |= {kind: frames[kind] for kind in (MOVING, CHECK, CHECK_HEARD)}
    _row("median / 99% / longest", "count", "wall ms", "in bare frames", "CPU ms", "in bare frames")
    _row(*["---"] * 6)
    ratios = {}
    for kind, costs in kinds.items():
        walls, cpus = (_spread(side) for side in zip(*costs, strict=True))
        ratios[kind] = [each / wall for each in walls]
        cells = (walls, ratios[kind], cpus, [each / cpu for each in cpus])
        _row(kind, len(costs), *(" / ".join(f"{x:.1f}" for x in cell) for cell in cells))
    return (
        ratios[FIRST][2] <= _MOST_FIRST
        and ratios[LATER][0] <= _MEDIAN_LATER
        and ratios[LATER][2] <= _MOST_LATER
        and ratios[others][1] <= _MOST_OTHERS
    )


def _report_screens(timings: Timings) -> None:
    print()
    _row("screen", "each visit in turn, wall ms", "CPU ms")
    _row(*["---"] * 3)
    for name, costs in timings.visits.items():
        _row(name, *(" ".join(f"{x:.0f}" for x in side) for side in zip(*costs, strict=True)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="1920x1080", metavar="WxH")
    parser.add_argument("--slow-flush", action="store_true", help="add 100 ms, as on an SD card")
    parser.add_argument("--screens", action="store_true", help="list every visit to every screen")
    args = parser.parse_args()
    width, height = map(int, args.size.split("x"))
    size = (width, height)
    with virtual_display(size), tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size=size)
        with closing(driver.app):
            with closing(BareWindow(size)) as bare:
                timings = Timings(driver, bare, _SLOW_FLUSH if args.slow_flush else 0)
                timings.take()
            megabytes = resident_megabytes(os.getpid())
    met = _report(timings) and megabytes <= MOST_MEGABYTES.get(size, megabytes)
    if args.screens:
        _report_screens(timings)
    print(f"\nResident memory after the tour: {megabytes:.0f} MB")
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
