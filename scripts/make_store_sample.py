"""Write tests/store/version-N.db, with some of everything that the game stores.

python -m scripts.make_store_sample

Run it before a format's first release, and never after: later versions must open that file.
"""

import shutil
import tempfile
from pathlib import Path

from game.play.safes.campaign import campaign
from game.play.safes.wall import Safes
from game.store.engine.files import database_path
from game.store.engine.schema import VERSION
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.exhibits import rush, staging

_TARGET = Path(__file__).parent.parent / "tests" / "store" / f"version-{VERSION}.db"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder)).app
        profile, store, safes = app.profile, app.profile.disk, Safes(app.profile)
        profile.change(theme="light")
        samples.record(app)
        store.leaderboard.reset()
        samples.fill_records(app)
        store.leaderboard.remove(samples.record(app).game.id)
        store.figures.add(profile.today(), {"visits": 2})
        profile.save(staging.classic(app, 2))
        profile.save(samples.match(app, samples.FIRST_GAME))
        safes.lesson_taken(0)
        for door in (1, 2):
            safe = safes.open_door(door)
            safe.edit(safe.view.draft.cycle_note("1").copy_of(campaign()[1].answer))
            safe.check()
        run = rush.played(app, "++-+")
        run.tick(run.run.steps_left)
        rush.played(app, "+")
        app.close()
        print(shutil.copyfile(database_path(Path(folder)), _TARGET))


if __name__ == "__main__":
    main()
