"""Easy's own screens. It is played on the one-player board."""

from game.scenes.easy.presentation import EASY
from game.scenes.easy.result import EasyResultScene
from game.scenes.easy.routes import EasyResult
from game.scenes.framework import Screens

PRESENTATIONS = (EASY,)

SCREENS: Screens = {EasyResult: EasyResultScene}
