"""Routes to the screens in `scenes.records`."""

from dataclasses import dataclass

from game.scenes.routes.route import Route


class Rankings(Route):
    pass


class History(Route):
    pass


@dataclass(frozen=True)
class Statistics(Route):
    """With no mode, it opens on the first."""

    mode: str = ""


@dataclass(frozen=True)
class Calendar(Route):
    """It stands `alone` behind the menu's card, and is otherwise a tab of the records."""

    alone: bool = False


class TreasureRoom(Route):
    pass
