"""Screens of Heist: its levels, the choices between doors, a door, its tools, and the end."""

from game.scenes.framework import Screens
from game.scenes.heist import routes
from game.scenes.heist.choice import HeistChoiceScene
from game.scenes.heist.door import HeistDoorScene
from game.scenes.heist.lobby import HeistLobbyScene
from game.scenes.heist.opened import HeistOpenedScene
from game.scenes.heist.presentation import HEIST
from game.scenes.heist.result import HeistResultScene
from game.scenes.heist.toolbox import HeistToolsScene

PRESENTATIONS = (HEIST,)

SCREENS: Screens = {
    routes.HeistChoice: HeistChoiceScene,
    routes.HeistDoor: HeistDoorScene,
    routes.HeistLobby: HeistLobbyScene,
    routes.HeistOpened: HeistOpenedScene,
    routes.HeistResult: HeistResultScene,
    routes.HeistTools: HeistToolsScene,
}
