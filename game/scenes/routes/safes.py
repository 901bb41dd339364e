"""Routes to the screens in `scenes.safes`."""

from dataclasses import dataclass

from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt
from game.rules.safe import Safe
from game.scenes.routes.route import Route


@dataclass(frozen=True)
class SafeWall(Route):
    """With no chapter, it opens on the one that the player has come to."""

    chapter: int | None = None


@dataclass(frozen=True)
class SafeLesson(Route):
    """The lesson of a door's chapter, which leads on to that door."""

    door: int = 1


@dataclass(frozen=True)
class SafeBoard(Route):
    session: SafeSession


@dataclass(frozen=True)
class SafeResult(Route):
    """`fresh` is for an attempt that has just ended, as opposed to one looked up."""

    attempt: Attempt
    fresh: bool = True


@dataclass(frozen=True)
class Ending(Route):
    campaign: int = 1


@dataclass(frozen=True)
class ShowHow(Route):
    """`mode` gives the door its metal."""

    safe: Safe
    mode: str = "safes"
