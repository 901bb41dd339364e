"""The screen for each route."""

from game.scenes import routes
from game.scenes.framework import Screens
from game.scenes.records.calendar import CalendarScene
from game.scenes.records.history import HistoryScene
from game.scenes.records.rankings import RankingsScene
from game.scenes.records.share import ShareScene
from game.scenes.records.statistics import StatisticsScene
from game.scenes.records.treasure_room import TreasureRoomScene

SCREENS: Screens = {
    routes.Calendar: CalendarScene,
    routes.History: HistoryScene,
    routes.Rankings: RankingsScene,
    routes.Share: ShareScene,
    routes.Statistics: StatisticsScene,
    routes.TreasureRoom: TreasureRoomScene,
}
