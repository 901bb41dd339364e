"""Screens of Rush: the run, its result, and another look at the safes that stayed shut."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.rush.missed import MissedSafesScene
from game.scenes.rush.presentation import RUSH
from game.scenes.rush.result import RushResultScene
from game.scenes.rush.run import RushScene

PRESENTATIONS = (RUSH,)

SCREENS: Screens = {
    routes.MissedSafes: MissedSafesScene,
    routes.Rush: RushScene,
    routes.RushResult: RushResultScene,
}
