"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.solo.board import BoardScene
from game.scenes.solo.free_play import FreePlayScene
from game.scenes.solo.results import ResultsScene
from game.scenes.solo.review import ReviewScene
from game.scenes.solo.saved_games import SavedGamesScene
from game.scenes.solo.set_code import SetCodeScene
from game.scenes.solo.watch import WatchScene

SCREENS: Screens = {
    routes.Board: BoardScene,
    routes.FreePlay: FreePlayScene,
    routes.Results: ResultsScene,
    routes.Review: ReviewScene,
    routes.SavedGames: SavedGamesScene,
    routes.SetCode: SetCodeScene,
    routes.Watch: WatchScene,
}
