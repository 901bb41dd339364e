"""Time the operator's panel on a kiosk that has had a month of busy days, and ten years.

python -m scripts.benchmarks.panel

It is timed in CPU time, from being asked for to the end of its first frame.
"""

import gc
import statistics
import sys
import tempfile
import time
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path

from game.kiosk.config import KioskConfig
from game.kiosk.figures import HOUR, LANGUAGE, VISIT_SECONDS, VISITS
from game.scenes import routes
from game.store.store import Store
from game.text.translation.languages import NAMES
from scripts.benchmarks.store import GAMES_A_DAY, MOST_RATIO, fill
from scripts.harness.driver import Driver

_DAYS = (30, 3653)
_RUNS = 25
_A_DAY = {VISITS: 240, VISIT_SECONDS: 72_000}
_A_DAY |= {f"{HOUR}{hour}": 20 for hour in range(8, 20)}
_A_DAY |= {LANGUAGE + code: 24 for code in NAMES}


def _fill(folder: Path, days: int) -> None:
    fill(folder, days * GAMES_A_DAY)
    with closing(Store.open(folder)) as store:
        for ago in range(days):
            store.figures.add(date.today() - timedelta(ago), _A_DAY)


def _open_panel(folder: Path) -> float:
    """In a new app, so that nothing is answered from an earlier opening."""
    driver = Driver(folder, datetime.now(), size=(1280, 720), kiosk=KioskConfig())
    with closing(driver.app):
        driver.step()
        gc.collect()  # or one side pays for the garbage of earlier runs
        start = time.thread_time()
        driver.open(routes.Operator())
        return 1000 * (time.thread_time() - start)


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        folders = [Path(scratch) / str(days) for days in _DAYS]
        for folder, days in zip(folders, _DAYS, strict=True):
            _fill(folder, days)
        runs = [[_open_panel(folder) for folder in folders] for _ in range(_RUNS)]
    month, decade = map(statistics.median, zip(*runs, strict=True))
    print("| median, ms | a month | ten years | ratio |\n| --- | --- | --- | --- |")
    print(f"| operator's panel | {month:.1f} | {decade:.1f} | {decade / month:.2f} |")
    met = decade / month <= MOST_RATIO
    print("\nThe target is met." if met else "\nThe target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
