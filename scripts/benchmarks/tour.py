"""Time every frame of a player's tour, in turns with a bare window. Needs Linux and Xvfb.

python -m scripts.benchmarks.tour [--size WxH] [--slow-flush] [--screens]

The game's clock is scripted, so frames follow one another without sleeping. A search's time is
left out: it fills whatever a frame has to spare, however fast the frame is.
"""

import argparse
import gc
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any
from unittest.mock import patch

from game.app.scripted import FRAME
from game.app.stage import Stage
from game.scenes.framework import Scene
from game.store.engine import database
from game.system.jobs import Worker
from scripts.benchmarks.bare_window import BareWindow
from scripts.benchmarks.display import virtual_display
from scripts.benchmarks.itinerary import Tourist
from scripts.harness.driver import Driver
from scripts.harness.memory import resident_megabytes

_MOST_MEGABYTES = {(1920, 1080): 240, (3840, 2160): 450}
_MOST_FIRST, _MEDIAN_READY, _MOST_READY, _MOST_OTHERS = 25, 5, 10, 2
_SLOW_FLUSH = 0.1
_BARE_EVERY, _BARE_FRAMES = 120, 4


class Kind(StrEnum):
    """A screen's first frame is one of the first three."""

    FIRST = "a first visit"
    AHEAD = "a screen drawn ahead"
    SEEN = "a screen seen before"
    OTHER = "all other frames"
    MOVING = "of which, moving"
    REHEARSAL = "of which, drawing ahead"
    FLUSH = "any frame that flushes"
    ANSWER = "from its start to the press's click and movement"


Cost = tuple[float, float]
"""Milliseconds by the wall clock, and of the loop's thread. The collector skips plain tuples of
numbers; 30,000 of any other kind would double its pauses."""


def _now() -> Cost:
    return 1000 * time.perf_counter(), 1000 * time.thread_time()


def _since(start: Cost) -> Cost:
    wall, cpu = _now()
    return wall - start[0], cpu - start[1]


@contextmanager
def _spy(owner: object, name: str, after: Callable[..., object]) -> Iterator[None]:
    """`after` is given the moment at which each call began, and its arguments."""
    real = getattr(owner, name)

    def spied(*args: Any, **keywords: Any) -> Any:
        start, result = _now(), real(*args, **keywords)
        after(start, *args, **keywords)
        return result

    with patch.object(owner, name, spied):
        yield


class Timings:
    def __init__(self, driver: Driver, bare: BareWindow, flush_seconds: float) -> None:
        self._driver, self._bare, self._flush_seconds = driver, bare, flush_seconds
        self.bare: list[Cost] = []
        self.frames: dict[Kind, list[Cost]] = {kind: [] for kind in Kind}
        self.visits: defaultdict[str, list[Cost]] = defaultdict(list)
        self._start = _now()
        self._kinds: set[Kind] = set()
        self._rehearsed = ""

    def _searched(self, start: Cost, worker: Worker) -> None:
        wall, cpu = _since(start)
        self._start = (self._start[0] + wall, self._start[1] + cpu)

    def _committed(self, *_: object, flush: bool) -> None:
        if flush:
            self._kinds.add(Kind.FLUSH)
            time.sleep(self._flush_seconds)

    def _pushed_in(self, *_: object) -> None:
        self.frames[Kind.ANSWER].append(_since(self._start))

    def _drew_ahead(self, start: Cost, stage: Stage, scene: Scene[Any]) -> None:
        self._kinds.add(Kind.REHEARSAL)
        self._rehearsed = _name(scene)

    def _time_bare(self) -> None:
        self._bare.frame()  # to warm the processor's cache
        for _ in range(_BARE_FRAMES):
            start = _now()
            self._bare.frame()
            self.bare.append(_since(start))

    def _time_frame(self, before: Scene[Any]) -> None:
        app, self._kinds, self._start = self._driver.app, set(), _now()
        self._driver.step()
        cost = _since(self._start)
        if app.nav.top is before:
            self._kinds |= {Kind.OTHER, Kind.MOVING} if app.stage.moving else {Kind.OTHER}
        else:
            name = _name(app.nav.top)
            unready = Kind.SEEN if name in self.visits else Kind.FIRST
            self._kinds.add(Kind.AHEAD if name == self._rehearsed else unready)
            self.visits[name].append(cost)
            self._rehearsed = ""
        for kind in self._kinds:
            self.frames[kind].append(cost)

    def take(self) -> None:
        nav = self._driver.app.nav
        before, self.visits[_name(nav.top)] = nav.top, []
        with (
            _spy(Worker, "work", self._searched),
            _spy(database, "commit", self._committed),
            _spy(Stage, "push_in", self._pushed_in),
            _spy(Stage, "rehearse", self._drew_ahead),
        ):
            for number, _ in enumerate(Tourist(self._driver).tour()):
                self._time_frame(before)
                before = nav.top
                if number % _BARE_EVERY == 0:
                    self._time_bare()


def _name(scene: Scene[Any]) -> str:
    """Each game has its own board, wall and door."""
    mode = scene.route.session.mode if hasattr(scene.route, "session") else ""
    return f"{type(scene.route).__name__} {mode}".strip()


def _spread(values: Sequence[float]) -> tuple[float, float, float]:
    """The median, the 99th percentile and the greatest."""
    return statistics.median(values), sorted(values)[(len(values) * 99 - 1) // 100], max(values)


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|")


def _report(timings: Timings) -> bool:
    """A target must be met by both clocks."""
    wall, cpu = (statistics.median(side) for side in zip(*timings.bare, strict=True))
    print(f"A bare frame takes {wall:.2f} ms by the wall clock, and {cpu:.2f} ms of CPU.\n")
    _row("median / 99% / longest", "count", "wall ms", "in bare frames", "CPU ms", "in bare frames")
    _row(*["---"] * 6)
    ratios: dict[Kind, list[float]] = {}
    for kind, costs in timings.frames.items():
        walls, cpus = (_spread(side) for side in zip(*costs, strict=True))
        by_wall, by_cpu = [each / wall for each in walls], [each / cpu for each in cpus]
        ratios[kind], cells = list(map(max, by_wall, by_cpu)), (walls, by_wall, cpus, by_cpu)
        _row(kind, len(costs), *(" / ".join(f"{x:.1f}" for x in cell) for cell in cells))
    ready = [ratios[Kind.AHEAD], ratios[Kind.SEEN]]
    return (
        ratios[Kind.FIRST][2] <= _MOST_FIRST
        and all(median <= _MEDIAN_READY and most <= _MOST_READY for median, _, most in ready)
        and ratios[Kind.OTHER][1] <= _MOST_OTHERS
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
        gc.freeze()  # This, and the look for a screen reader, are as at a real start.
        driver = Driver(Path(folder), size=size)
        driver.app.output.speech.look_for_screen_reader()
        with closing(driver.app):
            with closing(BareWindow(size)) as bare:
                timings = Timings(driver, bare, _SLOW_FLUSH if args.slow_flush else 0)
                timings.take()
            megabytes = resident_megabytes(os.getpid())
    met = _report(timings) and megabytes <= _MOST_MEGABYTES.get(size, megabytes)
    if args.slow_flush:  # The frames must wait for it, so only the press is held to a target.
        met = max(wall for wall, _ in timings.frames[Kind.ANSWER]) <= 1000 * FRAME
    if args.screens:
        _report_screens(timings)
    print(f"\nResident memory after the tour: {megabytes:.0f} MB")
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
