"""Faces of the screens in `scenes.records`."""

from game.scenes import routes
from scripts.harness.exhibits.staging import Exhibit, show

FACES: dict[str, Exhibit] = {
    "Rankings-few": show(routes.Rankings, "mode-more"),
    "Rankings-empty": show(routes.Rankings, "mode-less"),
    "History-matches": show(routes.History, "filter-less"),
    "History-empty": show(routes.History, "filter-less", "filter-less"),
    "Statistics-losses": show(routes.Statistics, "mode-more", "mode-more"),
    "Statistics-empty": show(routes.Statistics, *["mode-more"] * 3),
}
