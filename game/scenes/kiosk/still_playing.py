"""The countdown before a kiosk forgets a visitor. Any input ends it, and does nothing else."""

from game.input.actions import Input
from game.scenes import routes
from game.scenes.framework import Scene, is_a_press
from game.text import formats
from game.text.translation import tr
from game.ui.core import Box, Node
from game.ui.paint import Style
from game.ui.vault import notice
from game.ui.widgets import Button, Display, Glow, Heading, Text


class StillPlayingScene(Scene[routes.StillPlaying]):
    silent = True

    def tick(self, steps: int) -> None:
        self.watch(self.route.seconds_left())

    def intercept(self, item: Input) -> bool:
        if is_a_press(item):
            self.nav.back()
        return True

    def build(self, style: Style) -> Node:
        seconds = Heading(formats.number(self.route.seconds_left()), 64, "accent", 0.5)
        return notice(
            "clock",
            tr("Still playing?"),
            Box(Display(Glow(seconds)), most=(170, 0)),
            Text(tr("At zero, the game is cleared for the next player."), 18, align=0.5),
            Box(Button("stay", tr("I’m still here"), self.nav.back, primary=True), least=(0, 58)),
        )
