"""Routes to Easy's screens."""

from dataclasses import dataclass

from game.rules.round import Round
from game.scenes.routes import Route


@dataclass(frozen=True)
class EasyResult(Route):
    round: Round
    fresh: bool
