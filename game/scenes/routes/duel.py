"""Routes to the screens in `scenes.duel`."""

from dataclasses import dataclass

from game.play.match_session import MatchSession
from game.rules.match import Match
from game.scenes.routes.route import Route


@dataclass(frozen=True)
class MatchSetup(Route):
    pass


@dataclass(frozen=True)
class LookAway(Route):
    session: MatchSession


@dataclass(frozen=True)
class SecretEntry(Route):
    session: MatchSession


@dataclass(frozen=True)
class Peek(Route):
    """`secret` has been chosen but not yet confirmed; without it, the one in play is shown."""

    session: MatchSession
    secret: str = ""


@dataclass(frozen=True)
class Sheet(Route):
    session: MatchSession


@dataclass(frozen=True)
class Verdict(Route):
    session: MatchSession


@dataclass(frozen=True)
class MatchResult(Route):
    match: Match
    fresh: bool
