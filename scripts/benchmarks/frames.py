"""Time the game's frames beside a bare window's, and watch a waiting board. Needs Linux and Xvfb.

python -m scripts.benchmarks.frames

Times are the CPU time of the loop's thread: waits for the X server and the disk are left out.
Every frame counts, those of the shutters and the win too. A screen's first is reported apart.
A search's time is left out: it fills whatever the frame has to spare, however fast the frame is.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame

from game.input.actions import Action
from game.play.rounds.games import Games
from game.rules.variant import HARD
from game.scenes import routes
from game.system.jobs import Worker
from scripts.benchmarks.bare_window import BareWindow
from scripts.benchmarks.busy_scenes import SCRIPTS, Script
from scripts.benchmarks.display import virtual_display
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.memory import resident_megabytes
from scripts.soaking.hands import Hands, Place, Release

MOST_RATIO = 2
MOST_FIRST_RATIO = 5
MOST_IDLE_SHARE = 0.03
MOST_MEGABYTES = 200
FULL_HD, UHD = (1920, 1080), (3840, 2160)

_FRAMES = 2_400
_BLOCK = 30
_IDLE_SECONDS = 20


def _milliseconds(job: Callable[[], object]) -> float:
    start = time.thread_time()
    job()
    return 1000 * (time.thread_time() - start)


def _frame_milliseconds(driver: Driver) -> float:
    searches: list[float] = []
    work = Worker.work

    def timed(worker: Worker) -> bool:
        start = time.thread_time()
        finished = work(worker)
        searches.append(1000 * (time.thread_time() - start))
        return finished

    with patch.object(Worker, "work", timed):
        return _milliseconds(driver.step) - sum(searches)


def _p99(values: list[float]) -> float:
    return sorted(values)[(len(values) * 99 - 1) // 100]


@contextmanager
def _game(size: tuple[int, int]) -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder), size=size)
        with closing(driver.app):
            yield driver


def _time_scene(name: str, driver: Driver, script: Script, bare: BareWindow) -> bool:
    """The two take turns, half a second each: they meet the same load, but keep warm caches."""
    baseline: list[float] = []
    frames: list[float] = []
    first: list[float] = []
    scene = None
    for _ in range(_FRAMES // _BLOCK):
        baseline += (_milliseconds(bare.frame) for _ in range(_BLOCK // 3))
        for _ in range(_BLOCK):
            next(script)
            spent = _frame_milliseconds(driver)
            (frames if driver.app.nav.top is scene else first).append(spent)
            scene = driver.app.nav.top
    unit, p99 = statistics.median(baseline), _p99(frames)
    figures = (unit, statistics.median(frames), p99, p99 / unit, max(frames))
    firsts = (
        statistics.median(first),
        statistics.median(first) / unit,
        max(first),
        max(first) / unit,
    )
    print(f"| {name} | {' | '.join(f'{x:.2f}' for x in (*figures, *firsts))} |", flush=True)
    return p99 <= MOST_RATIO * unit and max(first) <= MOST_FIRST_RATIO * unit


def _frames(size: tuple[int, int]) -> Iterator[bool]:
    print("\n| {}x{}, ms | bare | median | 99% | / bare | longest".format(*size), end="")
    print(" | a screen's first, median | / bare | longest | / bare |\n|" + " --- |" * 10)
    with _game(size) as driver, closing(BareWindow(size)) as bare:
        samples.fill_records(driver.app)
        for name, script in SCRIPTS.items():
            yield _time_scene(name, driver, script(driver), bare)


def _next_frame() -> Iterator[bool]:
    """The frame after a press must show the peg that it places."""
    with _game(FULL_HD) as driver:
        hands = Hands(driver)
        hands.plug(bare=False)
        inputs: dict[str, Callable[[Place], Release]] = {
            "key": lambda place: hands.key(pygame.K_1, pygame.KSCAN_1),
            "mouse": lambda place: hands.point(place, place, None),
            "touch": lambda place: hands.point(place, place, 0),
            "pad": lambda place: hands.act(Action.SELECT, hands.pads[0]),
        }
        for device, press in inputs.items():
            session = samples.session(driver.app, Games(driver.app.profile).deal(HARD))
            driver.open(routes.Board(session))
            driver.settle()
            slot = driver.app.window.canvas.subsurface(driver.page.controls["slot-0"].rect)
            before = pygame.image.tobytes(slot, "RGB")
            press(driver.place_of("key-1"))()
            driver.step()
            placed = bool(session.round.draft.symbols)
            shown = placed and pygame.image.tobytes(slot, "RGB") != before
            print(f"An input by {device} shows in the next frame: {'yes' if shown else 'NO'}")
            yield shown
        hands.unplug(hands.pads[0])


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", "--delay", "150", *keys], check=True)


def _real_process() -> Iterator[bool]:
    """The whole program, mixer included, after a Hard game and one row of the next."""
    with tempfile.TemporaryDirectory() as folder:
        options = ["--narrate", "--size", "{}x{}".format(*FULL_HD), "--data-dir", folder]
        command = [sys.executable, "-m", "game", *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout
            try:
                game.stdout.readline()
                _press("Right", "Right", "Return")
                for row in range(HARD.limit):
                    _press(*f"123{row // 8 + 1}{row % 8 + 1}", "Return")
                time.sleep(2)
                _press("h")  # the review, which loads the solver
                time.sleep(4)
                _press("Escape", "Return", *"12345", "Return")
                time.sleep(3)
                cpu, start = _cpu_seconds(game.pid), time.monotonic()
                time.sleep(_IDLE_SECONDS)
                share = (_cpu_seconds(game.pid) - cpu) / (time.monotonic() - start)
                megabytes = resident_megabytes(game.pid)
            finally:
                game.terminate()
            *_, last = said = game.stdout.read().splitlines()
    if not any("Guess 2 of" in line for line in said[-2:]):
        raise SystemExit(f"The game was not waiting on its second row. It last said: {last}")
    print(f"A waiting board with its clock running uses {share:.1%} of a core.")
    print(f"Resident memory at 1080p: {megabytes:.0f} MB")
    yield share <= MOST_IDLE_SHARE
    yield megabytes <= MOST_MEGABYTES


def main() -> int:
    with virtual_display(UHD):
        met = [*_real_process(), *_next_frame(), *_frames(FULL_HD), *_frames(UHD)]
    print("\nEvery target is met." if all(met) else "\nA target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
