"""The clock is stopped, and the door is shut on the game."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.match.session import MatchSession
from game.play.offer import Offer
from game.play.rounds.games import Games
from game.play.rounds.session import Session
from game.play.rush.session import RushSession
from game.play.safes.session import SafeSession
from game.scenes import routes
from game.scenes.framework import Scene
from game.text import games
from game.text import match as match_words
from game.text.modes import mode_title
from game.text.safes import safe_title
from game.text.translation import tr
from game.ui.core import Box, Column, Grid, Node, Scroll
from game.ui.paint import Style, metal_of
from game.ui.vault import Backdrop, Door, Lamps, beside
from game.ui.widgets import Button, Heading, Panel, Text, Title


@dataclass(frozen=True)
class _Paused:
    """What the screen needs to know of any kind of game. `leave` ends it for good."""

    mode: str
    title: str
    begun: bool
    help: routes.Route
    leave: routes.Choice | None
    lobby: str = ""
    """The name of the screen under the game, if that is not the menu."""


@dataclass(eq=False)
class PauseScene(Scene[routes.Pause]):
    games: Games
    offer: Offer

    in_game = True
    continues = True  # The rows must vanish at once, not behind the shutters.
    first_focus = "resume"

    def _paused(self) -> _Paused:
        match session := self.route.session:
            case Session(view=game):
                give_up = routes.Choice(tr("Give up"), partial(self._ask_give_up, session))
                return _Paused(
                    game.mode,
                    games.title(game),
                    game.started,
                    routes.Help("digits" if game.variant.digits else "codebreaker"),
                    give_up if game.can_give_up else None,
                )
            case SafeSession(view=safe):
                give_up = routes.Choice(tr("Give up"), partial(self._ask_leave_shut, session))
                title, page = safe_title(safe.door, safe.level), routes.Help("safes")
                return _Paused("safes", title, safe.begun, page, give_up, tr("All safes"))
            case RushSession(view=run):
                give_up = routes.Choice(tr("Give up"), partial(self._ask_stop_run, session))
                leave = give_up if run.started else None
                return _Paused("rush", mode_title("rush"), run.started, routes.Help("rush"), leave)
            case MatchSession():
                end = routes.Choice(tr("End match"), partial(self._ask_end, session))
                title = match_words.points(session.score)
                return _Paused("digits", title, session.begun, routes.Help("digits"), end)

    def build(self, style: Style) -> Node:
        nav, paused = self.nav, self._paused()
        resume = Button("resume", tr("Resume"), nav.back, Action.PAUSE, Action.BACK, primary=True)
        others = [
            Button("help", tr("How to play"), partial(nav.go, paused.help), icon="help"),
            Button("settings", tr("Settings"), partial(nav.go, routes.Settings()), icon="sliders"),
            Button("menu", tr("Main menu"), nav.home, icon="home"),
        ]
        if paused.lobby:
            others.insert(0, Button("lobby", paused.lobby, self._to_lobby, icon="grid"))
        if paused.leave and paused.leave.command:
            others.append(Button("give-up", paused.leave.text, paused.leave.command, icon="flag"))
        content = Column(
            Title(tr("Paused"), 46),
            Heading(paused.title, 18, align=0.5),
            Text(self._state(begun=paused.begun), 16, "dim", 0.5),
            Box(resume, least=(0, 64)),
            Grid([Box(button, least=(0, 54)) for button in others], 2),
            gap=12,
            align=0.5,
        )
        metal = metal_of(paused.mode)
        panel = Panel(Scroll("pause", content), (22, 18))
        if style.large_text:
            return Backdrop(panel, metal)
        door = Door(metal, lamps=Lamps(1, 0), size=200)
        side = Box(panel, least=(0, 426 if paused.lobby else 360), most=(560, 440)).grown(
            0 if style.portrait else 1.15
        )
        return Backdrop(Box(beside(style, door, side, 16), most=(1000, 1000)), metal)

    def _state(self, *, begun: bool) -> str:
        if not begun:
            return tr("The game has not begun yet.")
        if self.offer.visits:
            return tr("It is cleared if you walk away.")
        if not self.games.saving:
            return tr("It is not being saved, so quitting will end it.")
        return tr("Your game is saved, so you can leave and come back.")

    def _confirm(self, title: str, text: str, yes: routes.Choice) -> None:
        self.nav.go(routes.confirmation(title, text, yes, tr("Play on")))

    def _ask_give_up(self, session: Session) -> None:
        def give_up() -> None:
            session.give_up()
            self.nav.home(*([routes.Results(session.record, fresh=True)] if session.record else []))

        if session.view.rows:
            text = tr("The code is shown, and the game counts as not cracked.")
            self._confirm(tr("Give up?"), text, routes.Choice(tr("Give up"), give_up))
        else:
            give_up()

    def _to_lobby(self) -> None:
        self.nav.back()
        self.nav.back()

    def _ask_leave_shut(self, session: SafeSession) -> None:
        def give_up() -> None:
            session.give_up()
            self.nav.back()

        text = tr("The code is shown, and the game counts as not cracked.")
        self._confirm(tr("Give up?"), text, routes.Choice(tr("Give up"), give_up))

    def _ask_stop_run(self, session: RushSession) -> None:
        def give_up() -> None:
            session.give_up()
            self.nav.back()

        self._confirm(
            tr("Give up?"), tr("It will not be ranked."), routes.Choice(tr("Give up"), give_up)
        )

    def _ask_end(self, session: MatchSession) -> None:
        def end() -> None:
            session.abandon()
            self.nav.home()

        text = tr("Nobody wins, and its sheets are not kept.")
        self._confirm(tr("End the match?"), text, routes.Choice(tr("End match"), end))
