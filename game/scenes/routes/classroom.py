"""Routes to the screens in `scenes.classroom`."""

from dataclasses import dataclass

from game.rules.records import Record
from game.rules.round import Round
from game.scenes.routes.route import Route


@dataclass(frozen=True)
class Worksheet(Route):
    chapter: int = 0


@dataclass(frozen=True)
class CodeTable(Route):
    record: Record[Round]
