"""The countdown before a kiosk forgets a visitor."""

from dataclasses import dataclass

from game.input.actions import DIRECTIONS, Action, Input, Pointer, Press, Stroke
from game.scenes import routes
from game.scenes.framework import Exits, Scene
from game.scenes.parts.new_player import new_player_button
from game.text import formats
from game.text.translation import Languages, tr
from game.ui.core import Box, Grid, Node
from game.ui.paint import Style
from game.ui.vault import notice
from game.ui.widgets import Button, Display, Glow, Heading, Text

_FOR_THE_BUTTONS = (
    *DIRECTIONS,
    Action.NEXT,
    Action.PREVIOUS,
    Action.SELECT,
    Action.CHECK,
    Action.REREAD,
)


@dataclass(eq=False)
class StillPlayingScene(Scene[routes.StillPlaying]):
    exits: Exits
    languages: Languages

    silent = True

    def tick(self, steps: int) -> None:
        self.watch(self.route.seconds_left())

    def intercept(self, item: Input) -> bool:
        """Any input that is not for its buttons ends it, and does nothing else."""
        if isinstance(item, Pointer):
            elsewhere = item.stroke is Stroke.UP and not self.interaction.pressed
        else:
            elsewhere = isinstance(item, Press) and item.action not in _FOR_THE_BUTTONS
        if elsewhere:
            self.nav.back()
        return elsewhere

    def build(self, style: Style) -> Node:
        seconds = Heading(formats.number(self.route.seconds_left()), 64, "accent", 0.5)
        stay = Button("stay", tr("I’m still here"), self.nav.back, Action.CHECK, primary=True)
        new = new_player_button(self.shell, self.exits, self.languages)
        return notice(
            "clock",
            tr("Still playing?"),
            Box(Display(Glow(seconds)), most=(170, 0)),
            Text(tr("At zero, the game is cleared for the next player."), 18, align=0.5),
            Grid([Box(stay, least=(0, 58)), new], 2),
        )
