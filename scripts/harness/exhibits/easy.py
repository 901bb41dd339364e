"""Faces of Easy."""

from game.app.loop import App
from game.rules.round import Round
from game.rules.variant import EASY
from game.scenes.easy.routes import EasyResult
from scripts.harness import samples
from scripts.harness.exhibits.solo import board
from scripts.harness.exhibits.staging import Exhibit, show

SECRET, STUCK = "243", ("112", "324", "111", "222")


def _game(app: App, *guesses: str) -> Round:
    return samples.game(app, EASY, SECRET, guesses)


def _result(*guesses: str, games: int = 1) -> Exhibit:
    def make(app: App) -> EasyResult:
        records = [app.profile.finish(_game(app, *guesses)) for _ in range(games)]
        return EasyResult(records[-1].game, fresh=True)

    return show(make)


FACES: dict[str, Exhibit] = {
    "Board-easy-stuck": board(lambda app: _game(app, *STUCK)),
    "EasyResult": _result("112", "324", SECRET),
    "EasyResult-third": _result("112", "324", SECRET, games=3),
    "EasyResult-lost": _result(*STUCK, *STUCK),
}
