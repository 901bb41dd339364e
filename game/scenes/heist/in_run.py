"""What every screen within a run shares: light and music that follow the purse, and Pause."""

from typing import TypeVar

from game.play.heist.session import HeistView
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.heist.routes import HeistChoice, HeistDoor, HeistOpened, HeistTools
from game.system.audio import Music
from game.text import heist
from game.text.heist import Danger
from game.ui.paint import Metal

_MOODS = {
    Danger.CALM: (Metal.MIDNIGHT, Music.HEIST_CALM),
    Danger.UNEASY: (Metal.AMBER, Music.HEIST_UNEASY),
    Danger.ALARM: (Metal.COPPER, Music.HEIST_ALARM),
}
_R = TypeVar("_R", HeistChoice, HeistDoor, HeistOpened, HeistTools)


class InRun(Scene[_R]):
    in_game = True

    @property
    def run(self) -> HeistView:
        return self.route.session.view

    @property
    def metal(self) -> Metal:
        return _MOODS[heist.danger(self.run.purse)][0]

    @property
    def music(self) -> Music:
        return _MOODS[heist.danger(self.run.purse)][1]

    def save(self) -> None:
        self.route.session.save()

    def pause(self) -> None:
        self.nav.go(routes.Pause(self.route.session))
