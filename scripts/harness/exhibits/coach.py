"""The board with a hint on show, or with its notes open."""

from collections.abc import Callable
from dataclasses import replace

from game.app.loop import App
from game.rules.round import Kind, Round
from game.rules.variant import CLASSIC, HARD, custom
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, classic, digits, show
from scripts.harness.samples import HARD_GAME

MARKS = (
    *("note-code-2", "note-0-3", "note-2-5", "pen-tick", "note-code-1", "note-1-4"),
    "pen-cross",
)


def _board(make: Callable[[App], Round], *presses: str) -> Exhibit:
    def route(app: App) -> routes.Route:
        return routes.Board(samples.session(app, replace(make(app), hinted=True)))

    return show(route, *presses)


def _hard(app: App) -> Round:
    return samples.game(app, HARD, HARD_GAME[0], HARD_GAME[1][:3])


def _supposing(app: App) -> Round:
    return samples.game(app, CLASSIC, "1233", ("1234", "1464", "1536"))


def _largest(app: App) -> Round:
    return samples.game(app, custom(6, 8, repeats=True, limit=15), "876543", ("112234",) * 13)


FACES: dict[str, Exhibit] = {
    "Board-hint": _board(lambda app: classic(app, 2, Kind.PRACTICE), "hint"),
    "Board-hint-reason": _board(_supposing, "hint"),
    "Board-hint-guess": _board(_hard, "hint", "hint-next"),
    "Board-hint-slip": _board(_supposing, "notes", "note-code-3", "notes", "hint"),
    "Board-notes": _board(lambda app: classic(app, 3), "notes", *MARKS),
    "Board-noted": _board(lambda app: classic(app, 3), "notes", *MARKS, "notes"),
    "Board-noted-largest": _board(_largest, "notes", *MARKS, "notes"),
    "Board-notes-digits": _board(digits, "notes", *MARKS),
    "Board-notes-largest": _board(_largest, "notes", *MARKS),
}
