"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.learn.help import HelpScene
from game.scenes.learn.tutorial import TutorialScene

SCREENS: Screens = {
    routes.Help: HelpScene,
    routes.Tutorial: TutorialScene,
}
