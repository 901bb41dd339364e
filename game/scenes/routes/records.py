"""Routes to the screens in `scenes.records`."""

from dataclasses import dataclass

from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Rankings(Route):
    pass


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class TreasureRoom(Route):
    pass
