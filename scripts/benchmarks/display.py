"""A screen of the benchmarks' own, so that every run pays for real flips. Needs Xvfb."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame


@contextmanager
def virtual_display(size: tuple[int, int], *options: str | Path) -> Iterator[None]:
    """Windows of this process and of its children open there, and their sound goes nowhere."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "{}x{}x24".format(*size)]
    with subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout
        number = int(server.stdout.readline())
        os.environ.update(DISPLAY=f":{number}", SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        try:
            yield
        finally:
            pygame.quit()  # Xlib ends a process whose server goes first.
            server.terminate()
