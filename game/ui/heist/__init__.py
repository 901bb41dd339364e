"""Heist's own pictures: the way through the doors, the purse, the cards and the ledger."""

from game.ui.heist.cards import job_card, tool_card, tool_face
from game.ui.heist.ending import Ending
from game.ui.heist.ledger import door_lines, ledger
from game.ui.heist.tools import tool_picture
from game.ui.heist.way import Purse, Way, coin, run_bar

__all__ = [
    "Ending",
    "Purse",
    "Way",
    "coin",
    "door_lines",
    "job_card",
    "ledger",
    "run_bar",
    "tool_card",
    "tool_face",
    "tool_picture",
]
