"""The screen for each route."""

from game.scenes.easy.result import EasyResultScene
from game.scenes.easy.routes import EasyResult
from game.scenes.framework import Screens

SCREENS: Screens = {EasyResult: EasyResultScene}
