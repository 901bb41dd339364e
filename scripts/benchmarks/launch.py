"""Time the launch to the first menu frame, beside a bare window's. Needs Linux and Xvfb.

python -m scripts.benchmarks.launch

Both executables are built afresh from build.spec. Times are by the wall clock, so it wants a
quiet machine. The targets are the executable's; the launch from source is shown beside it.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from scripts.benchmarks.display import virtual_display
from scripts.benchmarks.launching import FROM_SOURCE, compare_launches, game_options

MOST_RATIO = 2
MOST_MEGABYTES = 35

_BARE = Path(__file__).with_name("bare_window.py")
_SPEC = Path(__file__).parents[2] / "build.spec"


def _build(folder: Path, *spec_options: str | Path) -> None:
    places = ("--distpath", folder, "--workpath", folder / "work")
    builder = (sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level=ERROR")
    # With a cache of its own, since two builds at once can corrupt the shared one.
    environment = {**os.environ, "PYINSTALLER_CONFIG_DIR": str(folder.parent / "cache")}
    subprocess.run([*builder, *places, _SPEC, "--", *spec_options], check=True, env=environment)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, virtual_display((1920, 1080)):
        folder = Path(scratch)
        game, bare = folder / "game" / "codebreaker", folder / "bare" / "baseline"
        _build(game.parent)
        _build(bare.parent, "--baseline", _BARE)
        options = game_options(folder / "data")
        print("| first frame, median ms | bare window | game | ratio |\n| --- | --- | --- | --- |")
        ratio = compare_launches("one-file executable", [bare], [game, *options])
        compare_launches("from source", [sys.executable, "-P", _BARE], [*FROM_SOURCE, *options])
        bare_size, size = (path.stat().st_size / 1e6 for path in (bare, game))
    print(f"\nThe executable is {size:.1f} MB; the bare window's is {bare_size:.1f} MB.")
    met = ratio <= MOST_RATIO and size <= MOST_MEGABYTES
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
