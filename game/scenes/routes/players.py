"""The route to choosing a player."""

from dataclasses import dataclass

from game.scenes.routes.route import Route
from game.ui.core import Command


@dataclass(frozen=True)
class WhoIsPlaying(Route):
    """`then` opens a game, over the menu, once somebody is chosen."""

    then: Command | None = None
