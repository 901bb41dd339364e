"""Routes to the screens in `scenes.match`."""

from dataclasses import dataclass

from game.play.match.session import MatchSession
from game.rules.match import Match
from game.scenes.routes.route import Route


class MatchSetup(Route):
    pass


class MatchOptions(Route):
    pass


class MatchLesson(Route):
    pass


@dataclass(frozen=True)
class SecretEntry(Route):
    session: MatchSession


@dataclass(frozen=True)
class Sheet(Route):
    session: MatchSession


@dataclass(frozen=True)
class Verdict(Route):
    """`match` is the session's as it stands at the end of a game, when it holds no secret."""

    session: MatchSession
    match: Match


@dataclass(frozen=True)
class MatchResult(Route):
    """`fresh` is for a match that has just ended, as opposed to one looked up."""

    match: Match
    fresh: bool
