"""The route to `scenes.common.access`."""

from dataclasses import dataclass

from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Access(Route):
    pass
