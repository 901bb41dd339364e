"""Routes to the screens in `scenes.learn`."""

from dataclasses import dataclass
from typing import Literal

from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Help(Route):
    topic: Literal["codebreaker", "digits"] = "codebreaker"


@dataclass(frozen=True)
class Tutorial(Route):
    pass
