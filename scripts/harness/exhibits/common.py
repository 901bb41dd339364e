"""Faces of the screens in `scenes.common`."""

from functools import partial

from game.app.loop import App
from game.play.offer import Naming
from game.scenes import routes
from game.scenes.parts.naming import name_entry
from scripts.harness import samples
from scripts.harness.driver import Driver
from scripts.harness.exhibits.staging import Exhibit, show, with_saves
from scripts.harness.samples import FIRST_GAME, SEATS


def _name_entry(app: App) -> routes.Route:
    return name_entry(Naming(), SEATS[0].name, lambda name: None)


def _family(*names: str) -> Exhibit:
    """The players are there only while it is staged, so that other screens are as for one."""

    def exhibit(driver: Driver) -> None:
        stored = driver.app.profile.disk.players
        added = [stored.add(name) for name in names]
        show(routes.WhoIsPlaying)(driver)
        for player in added:
            stored.remove(player)

    return exhibit


FACES: dict[str, Exhibit] = {
    "Pause-match": show(lambda app: routes.Pause(samples.match_session(app, FIRST_GAME))),
    "Remap-waiting": show(routes.Remap, "bind-pause"),
    "WhoIsPlaying-family": _family(SEATS[0].name, "ZOË", "BO"),
    "TextEntry-name": show(_name_entry),
    "Menu-continue": show(partial(with_saves, routes.Menu())),
}
