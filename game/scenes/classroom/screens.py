"""The screen for each route."""

from game.scenes import routes
from game.scenes.classroom.code_table import CodeTableScene
from game.scenes.classroom.worksheet import WorksheetScene
from game.scenes.framework import Screens

SCREENS: Screens = {
    routes.CodeTable: CodeTableScene,
    routes.Worksheet: WorksheetScene,
}
