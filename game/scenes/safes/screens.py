"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.safes.board import SafeBoardScene
from game.scenes.safes.ending import EndingScene
from game.scenes.safes.lesson import SafeLessonScene
from game.scenes.safes.result import SafeResultScene
from game.scenes.safes.show_how import ShowHowScene
from game.scenes.safes.wall import SafeWallScene

SCREENS: Screens = {
    routes.Ending: EndingScene,
    routes.SafeBoard: SafeBoardScene,
    routes.SafeLesson: SafeLessonScene,
    routes.SafeResult: SafeResultScene,
    routes.SafeWall: SafeWallScene,
    routes.ShowHow: ShowHowScene,
}
