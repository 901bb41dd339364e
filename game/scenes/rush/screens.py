"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.rush.missed import MissedSafesScene
from game.scenes.rush.result import RushResultScene
from game.scenes.rush.run import RushScene

SCREENS: Screens = {
    routes.MissedSafes: MissedSafesScene,
    routes.Rush: RushScene,
    routes.RushResult: RushResultScene,
}
