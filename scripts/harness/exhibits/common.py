"""Faces of the screens in `scenes.common`."""

from functools import partial

from game.app.loop import App
from game.play.offer import Naming
from game.scenes import routes
from game.scenes.parts.naming import name_entry
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, show, with_saves
from scripts.harness.samples import FIRST_GAME, SEATS


def _name_entry(app: App) -> routes.Route:
    return name_entry(Naming(), SEATS[0].name, lambda name: None)


FACES: dict[str, Exhibit] = {
    "Pause-match": show(lambda app: routes.Pause(samples.match_session(app, FIRST_GAME))),
    "Remap-waiting": show(routes.Remap, "bind-pause"),
    "TextEntry-name": show(_name_entry),
    "Menu-continue": show(partial(with_saves, routes.Menu())),
}
