"""One file a mode, and the one list of them."""

from game.play.modes.classic import Classic
from game.play.modes.custom import Custom
from game.play.modes.daily import Daily
from game.play.modes.digits import Digits
from game.play.modes.easy import Easy
from game.play.modes.hard import Hard
from game.play.modes.heist import HeistMode
from game.play.modes.match import MatchMode
from game.play.modes.mode import Mode
from game.play.modes.round_mode import RoundMode
from game.play.modes.rush import RushMode
from game.play.modes.safes import SafesMode

MODES: list[Mode] = [
    Easy(),
    Classic(),
    Hard(),
    Daily(),
    SafesMode(),
    RushMode(),
    HeistMode(),
    Digits(),
    Custom(),
    MatchMode(),
]
"""In the menu's order."""


def mode_named(name: str) -> Mode:
    return next(mode for mode in MODES if mode.name == name)


def menu_modes() -> dict[str, Mode]:
    return {mode.name: mode for mode in MODES if mode.on_menu}


def round_modes() -> dict[str, RoundMode]:
    return {mode.name: mode for mode in MODES if isinstance(mode, RoundMode)}
