"""Faces of the screens in `scenes.solo`."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.app.loop import App
from game.play.modes.daily import Daily
from game.play.rounds.games import Games
from game.rules.round import Kind, Round
from game.rules.variant import DIGITS, HARD, custom
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.exhibits.staging import Exhibit, classic, digits, show, with_saves
from scripts.harness.samples import HARD_GAME

_LARGEST = custom(6, 8, repeats=True, limit=15)


def board(make: Callable[[App], Round], *presses: str) -> Exhibit:
    return show(lambda app: routes.Board(samples.session(app, make(app))), *presses)


def results(make: Callable[[App], Round]) -> Exhibit:
    return show(lambda app: routes.Results(app.profile.finish(make(app)), fresh=True))


def _daily(app: App) -> Round:
    game = Daily().round_of(app.profile, app.profile.today())
    return replace(game, guesses=("1122", "3345", game.secret))


FACES: dict[str, Exhibit] = {
    "Board-hard": board(
        lambda app: samples.game(app, HARD, HARD_GAME[0], HARD_GAME[1][:4]), "key-7", "key-3"
    ),
    "Board-fresh": board(lambda app: classic(app, 0)),
    "Board-fresh-digits": board(lambda app: Games(app.profile).deal(DIGITS)),
    "Board-digits": board(digits, "key-5"),
    "Board-largest": board(lambda app: samples.game(app, _LARGEST, "876543", ("112234",) * 13)),
    "Board-practice": board(lambda app: classic(app, 3, Kind.PRACTICE)),
    "Board-hint-warning": show(routes.Board, "hint"),
    "Results-lost": results(lambda app: classic(app, 3).give_up()),
    "Results-daily": results(_daily),
    "Results-digits": results(lambda app: digits(app, "5246")),
    "Results-longest": results(lambda app: samples.game(app, _LARGEST, "876543", ("112234",) * 15)),
    "Share": show(lambda app: routes.Share(samples.game(app, HARD, *HARD_GAME))),
    "Share-longest": show(
        lambda app: routes.Share(samples.game(app, _LARGEST, "876543", ("112234",) * 15))
    ),
    "FreePlay-lock": show(routes.FreePlay, "lock-more", "practice"),
    "FreePlay-digits": show(routes.FreePlay, "preset-digits"),
    "SavedGames-some": show(partial(with_saves, routes.SavedGames())),
}
