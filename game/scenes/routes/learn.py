"""Routes to the screens in `scenes.learn`."""

from dataclasses import dataclass

from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Help(Route):
    """`topic` is a mode's name. If it has pages of its own, the manual opens on them."""

    topic: str = ""


class Tutorial(Route):
    pass
