"""Stump the computer: the player sets the code."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.games import Games
from game.rules.draft import Draft
from game.rules.variant import CLASSIC, HARD
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.composer import Composer
from game.text.modes import mode_title
from game.ui.buttons import Button, cycled, stepper
from game.ui.frames import beside, titled
from game.ui.layout import Box, Column, Flow, Node
from game.ui.style import Style
from game.ui.text import Text
from game.ui.widgets import glyph, poster

_PITCH = "Set the hardest code you can. The computer sees only the pins, just as you do."


@dataclass(eq=False)
class SetCodeScene(Scene[routes.SetCode]):
    games: Games

    first_focus = "key-1"
    deletes = True

    def set_up(self) -> None:
        self._draft = Draft.empty(CLASSIC)
        self._composer = Composer(self.shell, lambda: self._draft, self._edit)

    def _edit(self, draft: Draft) -> None:
        self._draft = draft

    def enter(self, text: str) -> None:
        self._composer.pick(text)

    def _switch(self, by: int) -> None:
        self._draft = Draft.empty(cycled((CLASSIC, HARD), self._draft.variant, by))
        self._composer.next_row()

    def build(self, style: Style) -> Node:
        composer, title = self._composer, mode_title(self._draft.variant.name)
        pitch = poster(glyph("chip", 64, "accent"), Text(_PITCH, 18, align=0.5))
        about = Column(pitch, stepper("variant", "Game", title, self._switch))
        start = Button("start", "Let it try", self._start, Action.CHECK, primary=True)
        entry = Column(
            Box(composer.row(), least=(0, 76)).grown(),
            composer.palette(84).grown(2.4),
            Box(Flow(composer.delete_button(), start.grown(2)), least=(0, 56)),
            gap=12,
            align=0.5,
        )
        return titled(self.nav.back, "Stump the computer", beside(style, about.grown(0.8), entry))

    def _start(self) -> None:
        game = self.games.deal(self._draft.variant, secret=self._draft.code())
        self.nav.go(routes.Watch(game))
        self._switch(0)
