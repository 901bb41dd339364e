"""The end of a visit that has reached its limit."""

from dataclasses import dataclass

from game.input.actions import Action
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.shell import Exits
from game.text.translate import tr
from game.ui.branding import Branding
from game.ui.buttons import Button
from game.ui.door.door import Door
from game.ui.frames import beside
from game.ui.layout import Box, Column, Node
from game.ui.lettering import Title
from game.ui.metal import Metal
from game.ui.nameplate import nameplate
from game.ui.style import Style
from game.ui.text import Text
from game.ui.widgets import Display

_SECONDS = 10
_DEAF = 1.5
"""The press that asked for another game must not also dismiss the reason that there is none."""


@dataclass(eq=False)
class GoodbyeScene(Scene[routes.Goodbye]):
    branding: Branding
    exits: Exits

    def set_up(self) -> None:
        self.deaf_until = self.now + _DEAF

    def tick(self, steps: int) -> None:
        if self.now >= self.opened + _SECONDS:
            self.exits.leave()

    def build(self, style: Style) -> Node:
        leave = Button("finish", tr("Goodbye"), self.exits.leave, Action.BACK, primary=True)
        words = Column(
            Title(tr("Thanks for playing!"), 46),
            Display(Text(tr("Now it is someone else’s turn. Come back soon!"), 20, align=0.5)),
            Box(leave, least=(0, 64)),
            gap=16,
            align=0.5,
        )
        door = (
            None if style.large_text else Door(Metal.BRASS, opens=self.opened, rays=True, coins=1)
        )
        both = beside(style, door.grown(), words, 24) if door else words.grown()
        return Column(nameplate(self.branding, 24), both, gap=12)
