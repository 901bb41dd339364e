"""Opening a game, without costing the player one that they have not finished."""

from functools import partial
from typing import Any

from game.play.modes.available import has_pegs
from game.play.modes.mode import Lobby, Opening
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.play.rounds.games import Games
from game.play.rush.session import RushSession
from game.rules.records import Record
from game.rules.round import Round
from game.scenes import routes
from game.scenes.framework import Navigator
from game.text import games as words
from game.text.translation import tr

_LOBBIES: dict[str, routes.Route] = {"safes": routes.SafeWall(), "digits": routes.MatchSetup()}


def play(nav: Navigator[Any], games: Games, game: Round) -> None:
    """A game that was saved reopens paused."""
    session = games.session(game)
    nav.home(routes.Board(session))
    if game.started:
        nav.go(routes.Pause(session))


def teach(nav: Navigator[Any], offer: Offer, preferences: Preferences) -> None:
    """The first lesson in a game that is on offer. The menu then stops urging it."""
    preferences.change(offer_tutorial=False)
    nav.go(routes.Tutorial() if has_pegs(offer) else routes.MatchLesson())


def launch(nav: Navigator[Any], games: Games, opening: Opening) -> None:
    """Go to what a mode has opened, asking first if that would end another game."""
    if isinstance(opening, Lobby):
        nav.go(_LOBBIES[opening.mode])
    elif isinstance(opening, RushSession):
        nav.home(routes.Rush(opening), *[routes.Pause(opening)] * opening.view.started)
    elif isinstance(opening, Record):
        nav.go(routes.Results(opening, fresh=False))
    elif old := games.displaced_by(opening):
        choices = (
            routes.Choice(tr("Start new"), partial(play, nav, games, opening)),
            routes.Choice(tr("Continue it"), partial(play, nav, games, old)),
            routes.Choice(tr("Cancel")),
        )
        text = tr(
            "{game} is unfinished. A new game would end it as uncracked.", game=words.title(old)
        )
        nav.go(routes.Dialog(tr("Unfinished game"), text, choices))
    else:
        play(nav, games, opening)
