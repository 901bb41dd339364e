"""The clock is stopped, and the door is shut on the game."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action
from game.play.offer import Offer
from game.play.rounds.games import Games
from game.scenes import routes
from game.scenes.framework import Exits, Scene
from game.scenes.parts.new_player import new_player_button
from game.text.translation import Languages, tr
from game.ui.core import Box, Column, Grid, Node, Scroll
from game.ui.paint import Style
from game.ui.vault import Backdrop, Door, Lamps, beside
from game.ui.widgets import Button, Heading, Panel, Text, Title


@dataclass(eq=False)
class PauseScene(Scene[routes.Pause]):
    games: Games
    offer: Offer
    exits: Exits
    languages: Languages

    in_game = True
    continues = True  # The rows must vanish at once, not behind the shutters.
    first_focus = "resume"

    def set_up(self) -> None:
        self._session = self.route.session
        self._shown = self.shell.presentations[self._session.mode]

    def build(self, style: Style) -> Node:
        nav, session, shown = self.nav, self._session, self._shown
        resume = Button("resume", tr("Resume"), nav.back, Action.PAUSE, Action.BACK, primary=True)
        help_ = routes.Help(session.mode)
        others: list[Node] = [
            Button("help", tr("How to play"), partial(nav.go, help_), icon="help"),
            Button("settings", tr("Settings"), partial(nav.go, routes.Settings()), icon="sliders"),
            Button("menu", tr("Main menu"), nav.home, icon="home"),
        ]
        if way_out := shown.way_out(session):
            others.insert(
                0, Button("lobby", way_out[0], partial(nav.home, way_out[1]), icon="grid")
            )
        if session.can_give_up:
            others.append(Button("give-up", shown.giving_up.button, self._ask_give_up, icon="flag"))
        if self.offer.visits:
            others.append(new_player_button(self.shell, self.exits, self.languages))
        content = Column(
            Title(tr("Paused"), 46),
            Heading(shown.pause_title(session), 18, align=0.5),
            Text(self._state(), 16, "dim", 0.5),
            Box(resume, least=(0, 64)),
            Grid([Box(button, least=(0, 54)) for button in others], 2),
            gap=12,
            align=0.5,
        )
        metal = shown.metal
        panel = Panel(Scroll("pause", content), (22, 18))
        if style.large_text:
            return Backdrop(panel, metal)
        door = Door(metal, lamps=Lamps(1, 0), size=200)
        side = Box(panel, least=(0, 426 if len(others) > 4 else 360), most=(560, 440)).grown(
            0 if style.portrait else 1.15
        )
        return Backdrop(Box(beside(style, door, side, 16), most=(1000, 1000)), metal)

    def _state(self) -> str:
        if not self._session.begun:
            return tr("The game has not begun yet.")
        if self.offer.visits:
            return tr("It is cleared if you walk away.")
        if not self.games.saving:
            return tr("It is not being saved, so quitting will end it.")
        return tr("Your game is saved, so you can leave and come back.")

    def _ask_give_up(self) -> None:
        if self._session.at_stake:
            words = self._shown.giving_up
            yes = routes.Choice(words.button, self._give_up)
            self.nav.go(routes.confirmation(words.question, words.stake, yes, tr("Play on")))
        else:
            self._give_up()

    def _give_up(self) -> None:
        self._session.give_up()
        if record := self._session.result:
            self.nav.back()
            self.nav.swap(self._shown.result(record, fresh=True))
        else:
            self.nav.home()
