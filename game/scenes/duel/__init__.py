"""Screens of Circle Diamond Square for two."""

from game.scenes import routes
from game.scenes.duel.lesson import LessonScene
from game.scenes.duel.lobby import LobbyScene
from game.scenes.duel.options import OptionsScene
from game.scenes.duel.result import ResultScene
from game.scenes.duel.secret import SecretScene
from game.scenes.duel.turn import TurnScene
from game.scenes.duel.verdict import VerdictScene
from game.scenes.framework import Screens

SCREENS: Screens = {
    routes.MatchSetup: LobbyScene,
    routes.MatchOptions: OptionsScene,
    routes.MatchLesson: LessonScene,
    routes.SecretEntry: SecretScene,
    routes.Sheet: TurnScene,
    routes.Verdict: VerdictScene,
    routes.MatchResult: ResultScene,
}
