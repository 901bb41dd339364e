"""The clock is stopped, and nothing of the game can be seen."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.games import Games
from game.play.match_session import MatchSession
from game.play.offer import Offer
from game.play.session import Session
from game.scenes import routes
from game.scenes.base import Scene
from game.text import games, match_wording
from game.ui.buttons import Button
from game.ui.frames import notice
from game.ui.layout import Box, Grid, Node
from game.ui.style import Style
from game.ui.text import Text


@dataclass(eq=False)
class PauseScene(Scene[routes.Pause]):
    games: Games
    offer: Offer

    in_game = True

    def build(self, style: Style) -> Node:
        nav, session = self.nav, self.route.session
        leave: Node | None
        if isinstance(session, Session):
            game = session.view
            about, digits = (
                f"{games.title(game)}. {self._state(begun=game.started)}",
                game.variant.digits,
            )
            leave = Button("give-up", "Give up", partial(self._ask_give_up, session), icon="flag")
            if not game.can_give_up:
                leave = None
        else:
            state = self._state(begun=bool(session.match.moves))
            about, digits = f"{match_wording.score_line(session.match)}\n{state}", True
            leave = Button("give-up", "End match", partial(self._ask_end, session), icon="flag")
        manual = routes.Help("digits" if digits else "codebreaker")
        resume = Button("resume", "Resume", nav.back, Action.PAUSE, Action.BACK, primary=True)
        others = [
            Button("help", "How to play", partial(nav.go, manual), icon="help"),
            Button("settings", "Settings", partial(nav.go, routes.Settings()), icon="sliders"),
            Button("menu", "Main menu", nav.home, icon="home"),
            leave,
        ]
        return notice(
            "pause",
            "Paused",
            Text(about, 17, "dim", 0.5),
            Box(resume, least=(0, 60)),
            Grid(others, 2),
        )

    def _state(self, *, begun: bool) -> str:
        if not begun:
            return "It has not begun yet."
        if self.offer.visits:
            return "It is cleared if you walk away."
        if not self.games.saving:
            return "It is not being saved, so quitting will end it."
        return "It is saved, so you can leave and come back."

    def _ask_give_up(self, session: Session) -> None:
        def give_up() -> None:
            session.give_up()
            self.nav.home(*([routes.Results(session.record, fresh=True)] if session.record else []))

        if session.view.rows:
            text = "The code is shown, and the game counts as not cracked."
            self.nav.go(
                routes.confirmation("Give up?", text, routes.Choice("Give up", give_up), "Play on")
            )
        else:
            give_up()

    def _ask_end(self, session: MatchSession) -> None:
        def end() -> None:
            session.abandon()
            self.nav.home()

        text = "Nobody wins, and its sheets are not kept."
        self.nav.go(
            routes.confirmation("End the match?", text, routes.Choice("End match", end), "Play on")
        )
