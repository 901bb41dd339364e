"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.closed import ClosedScene
from game.scenes.kiosk.file_faults import CannotStartScene, FileFaultsScene
from game.scenes.kiosk.goodbye import GoodbyeScene
from game.scenes.kiosk.input_test import InputTestScene
from game.scenes.kiosk.operator import OperatorScene
from game.scenes.kiosk.pin import PinScene
from game.scenes.kiosk.remove_score import RemoveScoreScene
from game.scenes.kiosk.still_playing import StillPlayingScene
from game.scenes.kiosk.venue_page import VenuePageScene

SCREENS: Screens = {
    routes.Attract: AttractScene,
    routes.CannotStart: CannotStartScene,
    routes.Closed: ClosedScene,
    routes.FileFaults: FileFaultsScene,
    routes.Goodbye: GoodbyeScene,
    routes.InputTest: InputTestScene,
    routes.Operator: OperatorScene,
    routes.Pin: PinScene,
    routes.RemoveScore: RemoveScoreScene,
    routes.StillPlaying: StillPlayingScene,
    routes.VenuePage: VenuePageScene,
}
