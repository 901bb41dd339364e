"""Routes to the screens in `scenes.rush`."""

from dataclasses import dataclass

from game.play.rush.session import RushSession
from game.rules.records import Record
from game.rules.rush import Run
from game.rules.safe import Safe
from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Rush(Route):
    session: RushSession


@dataclass(frozen=True)
class RushResult(Route):
    record: Record[Run]


@dataclass(frozen=True)
class MissedSafes(Route):
    safes: tuple[Safe, ...]
