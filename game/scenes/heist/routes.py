"""Routes to Heist's screens."""

from dataclasses import dataclass

from game.play.heist.session import DoorView, HeistSession
from game.rules.heist.heist import Heist
from game.rules.records import Record
from game.scenes.routes import Route


class HeistLobby(Route):
    pass


@dataclass(frozen=True)
class HeistChoice(Route):
    session: HeistSession


@dataclass(frozen=True)
class HeistDoor(Route):
    session: HeistSession


@dataclass(frozen=True)
class HeistTools(Route):
    session: HeistSession
    door: DoorView


@dataclass(frozen=True)
class HeistOpened(Route):
    """The door that has just been cracked."""

    session: HeistSession


@dataclass(frozen=True)
class HeistResult(Route):
    record: Record[Heist]
    fresh: bool
