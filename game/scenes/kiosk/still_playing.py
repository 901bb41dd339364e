"""The countdown before a kiosk forgets a visitor. Any input ends it, and does nothing else."""

from game.input.actions import Input, Pointer, Press, Stroke
from game.scenes import routes
from game.scenes.base import Scene
from game.ui.buttons import Button
from game.ui.frames import notice
from game.ui.layout import Box, Node
from game.ui.style import Style
from game.ui.text import Heading, Text


class StillPlayingScene(Scene[routes.StillPlaying]):
    silent = True

    def tick(self, steps: int) -> None:
        self.watch(self.route.seconds_left())

    def intercept(self, item: Input) -> bool:
        if isinstance(item, Press) or (isinstance(item, Pointer) and item.stroke is Stroke.DOWN):
            self.nav.back()
        return True

    def build(self, style: Style) -> Node:
        return notice(
            "clock",
            "Still playing?",
            Heading(str(self.route.seconds_left()), 72, "accent", 0.5),
            Text("When the time is up, the game is cleared for the next player.", 18, align=0.5),
            Box(Button("stay", "I’m still here", self.nav.back, primary=True), least=(0, 58)),
        )
