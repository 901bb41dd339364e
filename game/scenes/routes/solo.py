"""Routes to the screens in `scenes.solo`."""

from dataclasses import dataclass

from game.play.rounds.session import RoundSession
from game.rules.feedback import Row
from game.rules.records import Record
from game.rules.round import Round
from game.scenes.routes.route import Route


class FreePlay(Route):
    pass


class SavedGames(Route):
    pass


class SetCode(Route):
    pass


@dataclass(frozen=True)
class Watch(Route):
    round: Round


@dataclass(frozen=True)
class Board(Route):
    session: RoundSession


@dataclass(frozen=True)
class Results(Route):
    """`fresh` is for a game that has just ended, as opposed to one looked up."""

    record: Record[Round]
    fresh: bool


@dataclass(frozen=True)
class Review(Route):
    """`told` is the rows with the clues that a Coder gave, which may be wrong."""

    round: Round
    told: tuple[Row, ...] = ()
