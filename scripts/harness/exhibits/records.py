"""Faces of the screens in `scenes.records`."""

from game.app.loop import App
from game.scenes import routes
from scripts.harness.exhibits.rush import played
from scripts.harness.exhibits.staging import Exhibit, show


def _after_a_rush(app: App) -> routes.Route:
    for answers in ("+++-+", "++++++++"):
        session = played(app, answers)
        session.tick(session.run.steps_left)
    return routes.Statistics()


FACES: dict[str, Exhibit] = {
    "Rankings-few": show(routes.Rankings, "mode-more"),
    "Rankings-empty": show(routes.Rankings, "mode-less"),
    "Statistics-rush": show(_after_a_rush, "mode-less", "mode-less"),
    "History-matches": show(routes.History, "filter-less"),
    "History-empty": show(routes.History, "filter-more"),
    "Statistics-losses": show(routes.Statistics, "mode-more", "mode-more"),
    "Statistics-empty": show(routes.Statistics, *["mode-more"] * 3),
}
