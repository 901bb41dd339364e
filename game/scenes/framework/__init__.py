"""What a screen is, and what it is given."""

from game.scenes.framework.base import Scene, Screens
from game.scenes.framework.manual import ManualPage, Reader
from game.scenes.framework.navigator import Navigator
from game.scenes.framework.output import Output
from game.scenes.framework.pager import Pager
from game.scenes.framework.presentation import (
    Caption,
    GivingUp,
    HistoryLine,
    Presentation,
    Shared,
    Ticket,
)
from game.scenes.framework.pressing import is_a_press
from game.scenes.framework.shell import Exits, Shell

__all__ = [
    "Caption",
    "Exits",
    "GivingUp",
    "HistoryLine",
    "ManualPage",
    "Navigator",
    "Output",
    "Pager",
    "Presentation",
    "Reader",
    "Scene",
    "Screens",
    "Shared",
    "Shell",
    "Ticket",
    "is_a_press",
]
