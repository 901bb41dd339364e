"""Opening a game, without costing the player one that they have not finished."""

from functools import partial
from typing import Any

from game.play.modes.available import has_pegs
from game.play.modes.mode import Lobby, Opening
from game.play.offer import Offer
from game.play.preferences import Preferences
from game.play.session import Session
from game.scenes import routes
from game.scenes.framework import Navigator, Shell
from game.text.translation import tr


def play(shell: Shell, session: Session) -> None:
    """Go to a game, with its way out and the menu under it."""
    shown = shell.presentations[session.mode]
    if way_out := shown.way_out(session):
        shell.nav.home(way_out[1], shown.screen(session))
    else:
        shell.nav.home(shown.screen(session))
    if session.clock_runs:
        shell.nav.go(routes.Pause(session))


def launch(shell: Shell, opening: Opening) -> None:
    """Go to what a mode has opened, asking first if that would end another game."""
    if isinstance(opening, Lobby):
        shell.nav.go(shell.presentations[opening.mode].lobby)
    elif not isinstance(opening, Session):
        shell.nav.go(shell.presentations[opening.game.mode].result(opening, fresh=False))
    elif old := opening.displaced():
        choices = (
            routes.Choice(tr("Start new"), partial(play, shell, opening)),
            routes.Choice(tr("Continue it"), partial(play, shell, old)),
            routes.Choice(tr("Cancel")),
        )
        title = shell.presentations[old.mode].caption(old).title
        text = tr(
            "Unfinished: {game}. If you start a new game, that one counts as not cracked.",
            game=title,
        )
        shell.nav.go(routes.Dialog(tr("Unfinished game"), text, choices))
    else:
        play(shell, opening)


def teach(nav: Navigator[Any], offer: Offer, preferences: Preferences) -> None:
    """The first lesson in a game that is on offer. The menu then stops urging it."""
    preferences.change(offer_tutorial=False)
    nav.go(routes.Tutorial() if has_pegs(offer) else routes.MatchLesson())
