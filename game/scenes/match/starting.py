"""Opening a match at the screen that its turn calls for."""

from typing import Any

from game.play.match.matches import Matches
from game.play.match.session import MatchSession
from game.rules.match import Setup
from game.rules.match_game import Phase
from game.scenes import routes
from game.scenes.framework import Navigator
from game.text.translation import tr


def turn_route(session: MatchSession) -> routes.Route:
    """The screen for whatever must happen next in a match."""
    if match := session.opened:
        # A Race is one game, so its result is its verdict.
        return (
            routes.MatchResult(match, True) if match.setup.race else routes.Verdict(session, match)
        )
    choosing = session.view.phase is Phase.SECRET
    return routes.SecretEntry(session) if choosing else routes.Sheet(session)


def start_match(nav: Navigator[Any], matches: Matches, setup: Setup) -> None:
    """Start a new match, asking first if that would end another."""

    def start() -> None:
        nav.home(turn_route(matches.start(setup)))

    if matches.unfinished():
        text = tr("There is an unfinished match. A new one would replace it.")
        choice = routes.Choice(tr("Start new"), start)
        nav.go(routes.confirmation(tr("Unfinished match"), text, choice))
    else:
        start()
