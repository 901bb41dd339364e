"""Times a program from its launch to what it first shows or says."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

CommandLine = Sequence[str | Path]

FROM_SOURCE = (sys.executable, "-m", "game")
_RUNS = 21
_LONGEST_WAIT = 30


def game_options(folder: Path) -> CommandLine:
    return ("--narrate", "--size", "1280x720", "--data-dir", folder)


@contextmanager
def _running(command: CommandLine) -> Iterator[subprocess.Popen[bytes]]:
    # A user's Python keeps its bytecode between launches.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        try:
            yield process
        finally:
            process.terminate()


def to_first_line(command: CommandLine) -> float:
    """The game and the bare window each print one after their first frame."""
    start = time.perf_counter()
    with _running(command) as process:
        assert process.stdout
        if not process.stdout.readline():
            raise SystemExit(f"{command[0]} ended without a word.")
        return time.perf_counter() - start


def _wait_until(done: Callable[[], bool]) -> None:
    latest = time.perf_counter() + _LONGEST_WAIT
    while not done():
        if time.perf_counter() > latest:
            raise SystemExit("The screen did not change.")
        time.sleep(0.002)


def to_first_picture(command: CommandLine, screen: Path) -> float:
    """`screen` is the file in which Xvfb keeps its pixels. It is black with no window."""
    with screen.open("rb") as pixels:
        middle = screen.stat().st_size // 2

        def lit() -> bool:
            return bool(os.pread(pixels.fileno(), 8192, middle).strip(b"\0"))

        _wait_until(lambda: not lit())
        start = time.perf_counter()
        with _running(command) as process:
            _wait_until(lit)
            seconds = time.perf_counter() - start
            assert process.stdout
            process.stdout.readline()  # Only then would it close its store properly.
            return seconds


def medians(*launches: Callable[[], float]) -> list[float]:
    """In milliseconds. They take turns, after one of each to fill the disk cache."""
    _, *turns = ([launch() for launch in launches] for _ in range(_RUNS + 1))
    return [1000 * statistics.median(times) for times in zip(*turns, strict=True)]


def compare(name: str, first: float, second: float) -> float:
    print(f"| {name} | {first:.0f} | {second:.0f} | {second / first:.2f} |", flush=True)
    return second / first
