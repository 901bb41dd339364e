"""Making one's own rules. A change that the rules refuse leaves them as they were."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.games import Games
from game.rules.draft import GAP
from game.rules.variant import custom
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.launch import launch
from game.text.translate import trn
from game.ui.board.rows import CodeView
from game.ui.buttons import Button, stepper, toggle
from game.ui.frames import beside, titled
from game.ui.layout import Box, Column, Node, Zoom
from game.ui.style import Style
from game.ui.text import Heading, caption, label
from game.ui.widgets import Panel


@dataclass(eq=False)
class CustomScene(Scene[routes.Custom]):
    games: Games

    first_focus = "start"

    def set_up(self) -> None:
        self._variant = self.games.last_custom()

    def _change(
        self, length: int = 0, symbols: int = 0, limit: int = 0, flip: bool = False
    ) -> None:
        old = self._variant
        self._variant = custom(
            old.length + length,
            len(old.alphabet) + symbols,
            repeats=old.repeats != flip,
            limit=old.limit + limit,
        )

    def build(self, style: Style) -> Node:
        variant, change = self._variant, self._change
        options = (
            stepper("length", "Slots", str(variant.length), lambda by: change(length=by)),
            stepper(
                "symbols", "Symbols", str(len(variant.alphabet)), lambda by: change(symbols=by)
            ),
            stepper("limit", "Guesses", str(variant.limit), lambda by: change(limit=by)),
            toggle("repeats", "Symbols can repeat", variant.repeats, lambda _: change(flip=True)),
        )
        preview = Column(
            label("The code", 0.5),
            CodeView(variant, GAP * variant.length, 46),
            label("is made from", 0.5),
            CodeView(variant, variant.alphabet, 38),
            Heading(trn("{count} code", "{count} codes", variant.size).upper(), 30, "good", 0.5),
            caption("Custom games are scored, but not ranked.", 0.5),
            gap=10,
            align=0.5,
        )
        choices = Column(*(Box(option, least=(0, 62)).grown() for option in options))
        start = Button("start", "Start", self._start, Action.CHECK, primary=True)
        body = beside(style, Panel(Zoom(preview, 1.6)).grown(1.2), Zoom(choices, 1.3))
        return titled(self.nav.back, "Custom game", body, Box(start, least=(0, 54), most=(460, 54)))

    def _start(self) -> None:
        launch(self.nav, self.games, self.games.deal(self._variant))
