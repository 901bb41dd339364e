"""Making one's own rules. A change that the rules refuse leaves them as they were."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.rounds.games import Games
from game.rules.variant import custom
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.launch import launch
from game.text import formats
from game.text.translation import tr, trn
from game.ui.board.rows import CodeView
from game.ui.core import Box, Column, Node
from game.ui.paint import Metal, Style
from game.ui.vault import Door, beside, titled
from game.ui.widgets import Button, Display, Glow, Heading, Panel, caption, stepper, toggle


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
        variant, change, number = self._variant, self._change, formats.number
        options = (
            stepper("length", tr("Slots"), number(variant.length), lambda by: change(length=by)),
            stepper(
                "symbols",
                tr("Symbols"),
                number(len(variant.alphabet)),
                lambda by: change(symbols=by),
            ),
            stepper("limit", tr("Guesses"), number(variant.limit), lambda by: change(limit=by)),
            toggle(
                "repeats", tr("Symbols can repeat"), variant.repeats, lambda _: change(flip=True)
            ),
        )
        codes = Heading(trn("{count} code", "{count} codes", variant.size), 26, "good", 0.5)
        preview = Column(
            Door(Metal.STEEL, variant, size=150),
            Display(Column(CodeView(variant, variant.alphabet, 34), Glow(codes), gap=4)),
        )
        start = Button("start", tr("Start"), self._start, Action.CHECK, primary=True)
        choices = Column(
            *(Box(option, least=(0, 56), most=(1e4, 84)).grown() for option in options),
            caption(tr("Custom games are scored, but not ranked."), 0.5),
            Box(start, least=(0, 58)),
            align=0.5,
        )
        return titled(
            self.nav.back, tr("Your own rules"), beside(style, preview.grown(), Panel(choices, 14))
        )

    def _start(self) -> None:
        launch(self.shell, self.games.start(self._variant))
