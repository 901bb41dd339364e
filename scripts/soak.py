"""Give the real game random input from every device, then leave it in attract mode. Needs Linux.

    python -m scripts.soak [--inputs N] [--hours H] [--seed S]

It fails on an exception, a freeze, a screen that was never shown or could not be left, and if
resident memory ends more than 10% above its level after warm-up. A seed repeats its run.
An input is one event from a device: a press, a release or a movement.
"""

import argparse
import gc
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

from game.app.scripted import FRAME
from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, Problem
from game.kiosk.hours import OpeningHours, parse_period
from game.kiosk.last_good import FileState
from game.scenes import routes
from game.system import jobs
from game.system.memory import release_memory
from game.system.watchdog import Watchdog
from scripts.harness import samples
from scripts.harness.driver import Driver, counted_time
from scripts.harness.memory import resident_megabytes
from scripts.soaking.hands import Hands
from scripts.soaking.monkey import PIN, SIZES, Monkey
from scripts.soaking.way_out import reach_attract, reach_menu

VENUES = {
    "desktop": None,
    "touchscreen": KioskConfig(pin=PIN),
    "cabinet": KioskConfig(pin=PIN, input_profile="cabinet", rotation=90, attract_sound=True),
    "museum": KioskConfig(
        pin=PIN,
        page_title="Ciphers",
        page_text="People have long hidden messages.",
        opening_hours=OpeningHours((parse_period("Mon,Wed,Fri 10:00-17:00"),)),
        visit_minutes=2,
    ),
}
# A warning changes no setting, but gives the operator's panel its list of faults.
_KIOSK_FILE = FileState("kiosk.toml", (Fault(Problem.EMPTY_FILE),))
MOST_GROWTH = 0.10
_WARM_UP_INPUTS = 100_000
_WARM_UP_HOURS = 2
_READINGS = 15
_FIRST_CHECK, _LONGEST_UNCHECKED = 4, 250
_ATTRACT_FRAME = 1.0


class SoakError(Exception):
    """The game broke a promise without raising."""


class _Watched(Driver):
    """Counts the frames of each screen, and stays open when asked to quit."""

    def __init__(self, folder: Path, seed: int, kiosk: KioskConfig | None) -> None:
        self.frames: Counter[str] = Counter()
        self._watchdog = Watchdog()
        super().__init__(folder, seed=seed, kiosk=kiosk, kiosk_file=_KIOSK_FILE)

    @property
    def screen(self) -> str:
        return type(self.route).__name__

    def step(self, seconds: float = FRAME) -> None:
        app = self.app
        trusted = not app.kiosk or any(isinstance(s.route, routes.Operator) for s in app.nav.stack)
        self._watchdog.feed()
        super().step(seconds)
        self.frames[self.screen] += 1
        if app.quitting and not trusted:
            raise SoakError("a visitor closed the kiosk")
        app.quitting = False


class _Run:
    def __init__(self, driver: _Watched, seed: int) -> None:
        self._driver, self._rng = driver, random.Random(seed)
        self.hands = Hands(driver)
        self.monkey = Monkey(driver, self.hands, self._rng)
        self.left: Counter[str] = Counter()
        self._checked_at: Counter[str] = Counter()

    def play_until(self, inputs: float) -> None:
        driver = self._driver
        while self.hands.counts.total() < inputs:
            self.monkey.turn()
            # Each screen has its own count, so that the rare ones are checked too.
            screen, last = driver.screen, self._checked_at[driver.screen]
            due = last + min(_FIRST_CHECK + 2 * last, _LONGEST_UNCHECKED)
            if driver.frames[screen] >= due:
                self._leave()
                self.left[screen] += 1
                self._checked_at[screen] = driver.frames[screen]

    def _leave(self) -> None:
        driver, kiosk = self._driver, self._driver.app.kiosk
        self.monkey.let_go()
        if kiosk and self._rng.random() < 0.3:
            reach_attract(driver, kiosk)
        reach_menu(driver, self.hands, self._rng)


def _level(driver: Driver, run_until: Callable[[float], None], start: float, end: float) -> float:
    """The median of readings over a stretch."""
    readings = []
    for reading in range(1, _READINGS + 1):
        run_until(start + (end - start) * reading / _READINGS)
        # Always in one size of window, since the picture cache grows with it.
        driver.app.window.set_fullscreen(False)
        driver.resize(SIZES[0])
        # Garbage that awaits collection comes and goes by 30 MB, and would hide or fake a leak.
        gc.collect()
        release_memory()
        readings.append(resident_megabytes(os.getpid()))
    return statistics.median(readings)


def watch_memory(
    driver: Driver, run_until: Callable[[float], None], warm_up: float, end: float
) -> None:
    """Run to the end, and compare its last stretch with the last stretch of the warm-up."""
    if end < 2 * warm_up:
        run_until(end)
        print("  too short a run to judge memory")
        return
    warm = _level(driver, run_until, warm_up * 2 / 3, warm_up)
    last = _level(driver, run_until, end - warm_up / 3, end)
    print(
        f"  memory: {warm:.1f} MB after warm-up, {last:.1f} MB at the end, {last / warm - 1:+.1%}"
    )
    if last > warm * (1 + MOST_GROWTH):
        raise SoakError(f"memory grew by more than {MOST_GROWTH:.0%}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count:,}" for name, count in counts.most_common())


def _isolate() -> None:
    # Speech takes its no-service path instead of talking through the whole run.
    sys.modules["prism"] = None  # type: ignore[assignment]
    vars(jobs)["time"] = counted_time()


@contextmanager
def _opened(venue: str, seed: int) -> Iterator[_Watched]:
    _isolate()
    with tempfile.TemporaryDirectory() as folder:
        driver = _Watched(Path(folder), seed, VENUES[venue])
        with closing(driver.app):
            try:
                yield driver
            except Exception as error:
                stack = " > ".join(type(scene.route).__name__ for scene in driver.app.nav.stack)
                error.add_note(f"{venue}, after {driver.frames.total():,} frames, on {stack}")
                raise
    print(f"  {driver.frames.total():,} frames in {time.process_time():.0f} s of CPU", flush=True)


def _soak(venue: str, inputs: int, seed: int) -> tuple[Counter[str], Counter[str]]:
    """Give each screen's frames, and how often a way out of it was proved."""
    print(f"{venue}, seed {seed}", flush=True)
    with _opened(venue, seed) as driver:
        run = _Run(driver, seed)
        watch_memory(driver, run.play_until, _WARM_UP_INPUTS, inputs)
        print(f"  {run.hands.counts.total():,} inputs: {_listed(run.hands.counts)}")
        print(f"  and between them: {_listed(run.monkey.upsets)}")
    return driver.frames, run.left


def _attract(hours: float, seed: int) -> None:
    print(f"{hours:g} h of attract mode", flush=True)
    with _opened("touchscreen", seed) as driver:
        samples.record(driver.app)  # for its table of today's best

        def wait_until(hour: float) -> None:
            while driver.seconds < hour * 3600:
                driver.step(_ATTRACT_FRAME)
                if not isinstance(driver.route, routes.Attract):
                    raise SoakError(f"attract mode gave way to {driver.screen} by itself")

        watch_memory(driver, wait_until, _WARM_UP_HOURS, hours)


def main() -> int:
    parser = argparse.ArgumentParser(description="Soak the game in random input.")
    parser.add_argument("--inputs", type=int, default=1_000_000, help="shared among the venues")
    parser.add_argument("--hours", type=float, default=24, help="of attract mode, simulated")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    share = -(-args.inputs // len(VENUES))
    frames: Counter[str] = Counter()
    left: Counter[str] = Counter()
    # A process for each part, or the memory that one freed would hide a leak in the next.
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, max_tasks_per_child=1) as pool:
        for number, venue in enumerate(VENUES):
            shown, proved = pool.submit(_soak, venue, share, args.seed + number).result()
            frames += shown
            left += proved
        pool.submit(_attract, args.hours, args.seed).result()
    # A kiosk that cannot start says why and exits, so that screen has no way out.
    kinds = (kind for kind in routes.Route.__subclasses__() if kind is not routes.CannotStart)
    screens = [kind.__name__ for kind in kinds]
    print("\n| screen | frames | ways out proved |\n| --- | --- | --- |")
    for screen in screens:
        print(f"| {screen} | {frames[screen]:,} | {left[screen]:,} |")
    missed = [screen for screen in screens if not left[screen]]
    if missed:
        print(f"\nNever shown, or never shown to have a way out: {', '.join(missed)}.")
    if share < _WARM_UP_INPUTS:
        print("\nNo fault was found. A run this short is not expected to reach every screen.")
        return 0
    print("\nThe soak failed." if missed else "\nThe soak passed.")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
