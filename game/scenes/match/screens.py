"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.match.lesson import LessonScene
from game.scenes.match.lobby import LobbyScene
from game.scenes.match.options import OptionsScene
from game.scenes.match.result import ResultScene
from game.scenes.match.secret import SecretScene
from game.scenes.match.turn import TurnScene
from game.scenes.match.verdict import VerdictScene

SCREENS: Screens = {
    routes.MatchSetup: LobbyScene,
    routes.MatchOptions: OptionsScene,
    routes.MatchLesson: LessonScene,
    routes.SecretEntry: SecretScene,
    routes.Sheet: TurnScene,
    routes.Verdict: VerdictScene,
    routes.MatchResult: ResultScene,
}
