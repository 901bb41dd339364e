"""Routes to the screens in `scenes.kiosk`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Attract(Route):
    """The games on offer are shown in turn."""

    turn: int = 0


@dataclass(frozen=True)
class Closed(Route):
    pass


@dataclass(frozen=True)
class VenuePage(Route):
    pass


@dataclass(frozen=True)
class StillPlaying(Route):
    seconds_left: Callable[[], int]


@dataclass(frozen=True)
class Goodbye(Route):
    pass


@dataclass(frozen=True)
class CannotStart(Route):
    pass


@dataclass(frozen=True)
class Operator(Route):
    pass


@dataclass(frozen=True)
class FileFaults(Route):
    pass


@dataclass(frozen=True)
class RemoveScore(Route):
    pass


@dataclass(frozen=True)
class InputTest(Route):
    pass


@dataclass(frozen=True)
class Pin(Route):
    """`check` refuses a PIN that is wrong."""

    check: Callable[[str], None]
    done: Callable[[], None]
