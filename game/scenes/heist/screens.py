"""The screen for each route."""

from game.scenes.framework import Screens
from game.scenes.heist import routes
from game.scenes.heist.choice import HeistChoiceScene
from game.scenes.heist.door import HeistDoorScene
from game.scenes.heist.lobby import HeistLobbyScene
from game.scenes.heist.opened import HeistOpenedScene
from game.scenes.heist.result import HeistResultScene
from game.scenes.heist.toolbox import HeistToolsScene

SCREENS: Screens = {
    routes.HeistChoice: HeistChoiceScene,
    routes.HeistDoor: HeistDoorScene,
    routes.HeistLobby: HeistLobbyScene,
    routes.HeistOpened: HeistOpenedScene,
    routes.HeistResult: HeistResultScene,
    routes.HeistTools: HeistToolsScene,
}
