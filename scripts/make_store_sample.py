"""Write tests/store/version-N.db, with some of everything that the game stores.

python -m scripts.make_store_sample

Run it before a format's first release, and never after: later versions must open that file.
"""

import shutil
import tempfile
from datetime import timedelta
from pathlib import Path

from game.app.loop import App
from game.play.modes.custom import Custom
from game.play.players import Players
from game.play.safes.campaign import safe_at
from game.play.safes.daily import daily_safe
from game.play.safes.wall import Safes
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.heist.doors import Plan
from game.rules.locks import LOCKS
from game.rules.variant import custom
from game.store.engine.files import database_path
from game.store.engine.schema import VERSION
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.exhibits import heist, rush, staging

_TARGET = Path(__file__).parent.parent / "tests" / "store" / f"version-{VERSION}.db"


def _rounds(app: App) -> None:
    profile, leaderboard = app.profile, app.profile.disk.leaderboard
    samples.record(app)
    leaderboard.reset()
    samples.fill_records(app)
    leaderboard.remove(samples.record(app).game.id)
    profile.save(staging.classic(app, 2).with_hint())
    for lock in LOCKS:
        game = Custom().deal(profile, variant=custom(4, 6, repeats=True, limit=10, lock=lock))
        profile.abandon(game.guess("1122").guess("3345").guess("6543"))


def _safes(app: App) -> None:
    profile, safes = app.profile, Safes(app.profile)
    safes.lesson_taken(0)
    for door in (1, 2):
        safe = safes.open_door(door)
        safe.edit(safe.view.draft.cycle_note("1").copy_of(safe_at(1).answer))
        safe.check()
    for back in range(7):  # Each weekday has its own lock.
        day = profile.today() - timedelta(back)
        daily = daily_safe(day)
        attempt = Attempt(profile.new_id(), daily, day, Draft.empty(daily.variant), daily=day)
        profile.finish(attempt.give_up())


def _runs(app: App) -> None:
    run = rush.played(app, "++-+")
    run.tick(run.run.steps_left)
    rush.played(app, "+")
    app.profile.save(heist.played(app, Plan(1, 4), lambda progress: False))
    app.profile.save(heist.played(app, Plan(2, 3), lambda progress: progress.cracked == 2))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        app = Driver(Path(folder)).app
        profile, players = app.profile, Players(app.profile)
        profile.change(theme="light", music=10)
        for fill in (_rounds, _safes, _runs):
            fill(app)
        profile.save(samples.match(app, samples.FIRST_GAME))
        profile.disk.figures.add(profile.today(), {"visits": 2})
        players.remove(players.add("GONE"))
        players.choose(players.add("BO"))
        samples.record(app)
        app.close()
        print(shutil.copyfile(database_path(Path(folder)), _TARGET))


if __name__ == "__main__":
    main()
