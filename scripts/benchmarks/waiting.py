"""Watch the real loop with nobody playing, and time its pace. Needs Linux and Xvfb.

python -m scripts.benchmarks.waiting

A share of a core is the whole process's CPU time, the mixer's included, over the wall clock's.
"""

import itertools
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.system.pace import Pace
from scripts.benchmarks.display import virtual_display
from scripts.benchmarks.launching import FROM_SOURCE

_SIZE = (1920, 1080)
_BOARD_SECONDS, _MOST_BOARD = 20, 0.03
_ATTRACT_SECONDS, _MOST_ATTRACT = 180, 0.04
_PACED_FRAMES, _RATE, _MOST_DRIFT = 600, 60, 0.001


@contextmanager
def _game(*options: str) -> Iterator[subprocess.Popen[str]]:
    """From its first frame."""
    with tempfile.TemporaryDirectory() as folder:
        usual = ("--narrate", "--size", "{}x{}".format(*_SIZE), "--data-dir", folder)
        command = [*FROM_SOURCE, *usual, *options]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout
            try:
                game.stdout.readline()
                yield game
            finally:
                game.terminate()


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9


def _share_of_a_core(pid: int, seconds: float) -> float:
    time.sleep(5)  # The first still frames import screens and decode sounds.
    cpu, start = _cpu_seconds(pid), time.monotonic()
    time.sleep(seconds)
    return (_cpu_seconds(pid) - cpu) / (time.monotonic() - start)


def _board() -> bool:
    with _game("--mode", "hard") as game:
        time.sleep(2)
        subprocess.run(["xdotool", "key", "--delay", "150", *"12345", "Return"], check=True)
        share = _share_of_a_core(game.pid, _BOARD_SECONDS)
        game.terminate()
        if "Guess 2 of" not in game.communicate()[0]:
            raise SystemExit("The game was not waiting on its second row.")
    print(f"A waiting board with its clock running uses {share:.1%} of a core.")
    return share <= _MOST_BOARD


def _attract() -> bool:
    with _game("--kiosk") as game:
        share = _share_of_a_core(game.pid, _ATTRACT_SECONDS)
    print(f"Attract mode uses {share:.1%} of a core.")
    return share <= _MOST_ATTRACT


def _pace() -> bool:
    pace, times = Pace(), []
    for _ in range(_PACED_FRAMES + 1):
        pace.wait(_RATE)
        times.append(time.perf_counter())
    gaps = [1000 * (later - earlier) for earlier, later in itertools.pairwise(times)]
    mean = statistics.mean(gaps)
    print(f"Frames are paced {mean:.3f} ms apart, from {min(gaps):.1f} to {max(gaps):.1f}.")
    return abs(mean * _RATE / 1000 - 1) <= _MOST_DRIFT


def main() -> int:
    with virtual_display(_SIZE):
        met = all([_pace(), _board(), _attract()])
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
