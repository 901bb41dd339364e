"""The end of a visit that has reached its limit."""

from dataclasses import dataclass

from game.input.actions import Action
from game.scenes import routes
from game.scenes.framework import Exits, Scene
from game.text.translation import tr
from game.ui.core import Box, Column, Node
from game.ui.paint import Metal, Style
from game.ui.vault import Door, beside
from game.ui.widgets import Branding, Button, Display, Text, Title
from game.ui.widgets.nameplate import nameplate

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
