"""Routes to the screens in `scenes.kiosk`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Attract(Route):
    """The games on offer are shown in turn."""

    turn: int = 0


class Closed(Route):
    pass


class VenuePage(Route):
    pass


@dataclass(frozen=True)
class StillPlaying(Route):
    seconds_left: Callable[[], int]


class Goodbye(Route):
    pass


class CannotStart(Route):
    pass


class Operator(Route):
    pass


class FileFaults(Route):
    pass


class RemoveScore(Route):
    pass


class InputTest(Route):
    pass


@dataclass(frozen=True)
class Pin(Route):
    """`check` refuses a PIN that is wrong."""

    check: Callable[[str], None]
    done: Callable[[], None]
