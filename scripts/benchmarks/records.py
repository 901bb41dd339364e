"""Time start-up and the records screens with 1,000 games and with 100,000. Needs Xvfb.

python -m scripts.benchmarks.records

Start-up is a real process's, by the wall clock. A screen is timed in CPU time, from being asked
for to the end of its first frame.
"""

import gc
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path

from game.rules.records import Period
from game.rules.round import Round
from game.scenes import routes
from scripts.benchmarks.display import virtual_display
from scripts.benchmarks.launching import FROM_SOURCE, compare, game_options, medians, to_first_line
from scripts.benchmarks.store import MOST_RATIO, SIZES, fill
from scripts.harness.driver import Driver

_WINDOW = (1280, 720)
_RUNS = 25


def _open_each(folder: Path) -> dict[str, float]:
    """Each is opened once in a new app, so that nothing is answered from an earlier opening."""
    driver, times = Driver(folder, datetime.now(), size=_WINDOW), {}
    with closing(driver.app):
        app = driver.app
        screens = [routes.Rankings(), routes.History(), routes.Statistics(), routes.Calendar()]
        top = app.profile.disk.leaderboard.top("classic", Period.TODAY, app.clock.today())
        best = app.profile.store.games(Round).record(top[0].id)
        assert best
        for route in (*screens, routes.Results(best, fresh=True)):
            app.nav.home()
            driver.step()
            gc.collect()  # or one side pays for the garbage of earlier runs
            start = time.thread_time()
            driver.open(route)
            times[type(route).__name__] = 1000 * (time.thread_time() - start)
    return times


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch, virtual_display(_WINDOW):
        folders = [Path(scratch) / str(games) for games in SIZES]
        for folder, games in zip(folders, SIZES, strict=True):
            fill(folder, games)
        print("| median, ms | 1,000 games | 100,000 games | ratio |\n| --- | --- | --- | --- |")
        launches = ([*FROM_SOURCE, *game_options(folder)] for folder in folders)
        ratios = [
            compare("start-up", *medians(*(partial(to_first_line, each) for each in launches)))
        ]
        times: defaultdict[str, tuple[list[float], ...]] = defaultdict(lambda: ([], []))
        for _ in range(_RUNS):
            for side, folder in enumerate(folders):
                for screen, taken in _open_each(folder).items():
                    times[screen][side].append(taken)
        for screen, sides in times.items():
            few, many = map(statistics.median, sides)
            ratios.append(many / few)
            print(f"| {screen} | {few:.1f} | {many:.1f} | {many / few:.2f} |")
    met = max(ratios) <= MOST_RATIO
    print("\nEvery target is met." if met else "\nA target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
