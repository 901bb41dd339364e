"""Time the launch to the logo and to the menu, beside a bare window's. Needs Linux and Xvfb.

python -m scripts.benchmarks.launch

The executables are built afresh from build.spec. Times are by the wall clock, so it wants a
quiet machine.
"""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from scripts.benchmarks.display import virtual_display
from scripts.benchmarks.launching import (
    FROM_SOURCE,
    compare,
    game_options,
    medians,
    to_first_line,
    to_first_picture,
)

_MOST_MEGABYTES = 35
_BARE = Path(__file__).with_name("bare_window.py")
_SPEC = Path(__file__).parents[2] / "build.spec"
_IMPORT_PYGAME = (sys.executable, "-c", "import pygame")  # It prints its version last.
_ANALYZE = (*FROM_SOURCE, "analyze", "--json", "--variant", "classic", "1122=1,0")


def _build(folder: Path, *spec_options: str | Path) -> None:
    places = ("--distpath", folder, "--workpath", folder / "work")
    builder = (sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR")
    # With a cache of its own, since two builds at once can corrupt the shared one.
    environment = {**os.environ, "PYINSTALLER_CONFIG_DIR": str(folder.parent / "cache")}
    subprocess.run([*builder, *places, _SPEC, "--", *spec_options], check=True, env=environment)


def _time(folder: Path, game: Path, bare: Path) -> bool:
    options, screen = game_options(folder / "data"), folder / "Xvfb_screen0"
    one_folder = game.with_name("codebreaker-kiosk") / game.name
    print("| median, ms | baseline | game | ratio |\n| --- | --- | --- | --- |")
    bare_shown, logo, bare_drawn, one_file, unpacked = medians(
        partial(to_first_picture, [bare], screen),
        partial(to_first_picture, [game, *options], screen),
        partial(to_first_line, [bare]),
        partial(to_first_line, [game, *options]),
        partial(to_first_line, [one_folder, *options]),
    )
    met = [
        compare("one file: the logo", bare_shown, logo) <= 2,
        compare("one file: the menu", bare_drawn, one_file) <= 3,
        compare("one folder: the menu", bare_drawn, unpacked) <= 2,
    ]
    source = ((sys.executable, "-P", _BARE), (*FROM_SOURCE, *options))
    compare("from source: the menu", *medians(*(partial(to_first_line, each) for each in source)))
    command = medians(*(partial(to_first_line, each) for each in (_IMPORT_PYGAME, _ANALYZE)))
    return all([*met, compare("analyze from source, against importing pygame", *command) <= 2])


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        game, bare = folder / "game" / "codebreaker", folder / "bare" / "baseline"
        _build(game.parent)
        _build(bare.parent, "--baseline", _BARE)
        with virtual_display((1920, 1080), "-fbdir", folder):
            met = _time(folder, game, bare)
        bare_size, size = (path.stat().st_size / 1e6 for path in (bare, game))
    print(f"\nThe executable is {size:.1f} MB; the bare window's is {bare_size:.1f} MB.")
    met &= size <= _MOST_MEGABYTES
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
