"""Each live lock: when first met, in play, at its end, and owning up."""

from dataclasses import replace
from functools import partial

from game.app.loop import App
from game.rules.round import Kind, Round
from game.rules.variant import custom
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.solo import board, results
from scripts.harness.exhibits.staging import Exhibit, show

_GUESSES = ("1122", "3345", "1462", "1653", "2514")


def locked(lock: str, rows: int, app: App, kind: Kind = Kind.NORMAL) -> Round:
    variant = custom(4, 6, repeats=True, limit=10, lock=lock)
    return replace(samples.game(app, variant, "1614", _GUESSES[:rows], kind), seed=1)


def _cracked(lock: str, app: App) -> Round:
    game = locked(lock, len(_GUESSES), app)
    while not game.over:
        game = game.guess(game.positions[-1].shut[0])
    return game


def _story(lock: str, app: App) -> routes.Route:
    return routes.LockStory(_cracked(lock, app).positions, ungraded=True)


FACES: dict[str, Exhibit] = {
    "Board-new-lock": board(partial(locked, "rust", 0)),
    "Board-new-twins": board(partial(locked, "twins", 0)),
    "Board-plaque": board(partial(locked, "plaque", 2)),
    "Board-late": board(partial(locked, "late", 3)),
    "Board-twins": board(partial(locked, "twins", 5), "key-1"),
    "Board-liar": board(partial(locked, "liar", 4), "liar"),
    "Results-liar": results(partial(_cracked, "liar")),
    "Results-twins-lost": results(lambda app: locked("twins", 4, app).give_up()),
    "LockStory": show(partial(_story, "shifty")),
    "LockStory-rust": show(partial(_story, "rust")),
    "LockStory-twins": show(partial(_story, "twins")),
}
