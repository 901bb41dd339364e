"""Faces of the screens in `scenes.records`."""

from game.scenes import routes
from scripts.harness.exhibits.staging import Exhibit, show

FACES: dict[str, Exhibit] = {
    "History-matches": show(routes.History, "filter-less"),
}
