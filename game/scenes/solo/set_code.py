"""Stump the computer: the player sets the code."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.modes.available import peg_variants
from game.play.offer import Offer
from game.play.rounds.games import Games
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.framework import Presentation, Scene
from game.scenes.parts.composer import Composer
from game.solver import MOST_STARS, longest_game, rarity
from game.text import formats, stump
from game.text.mood import Mood
from game.text.translation import tr
from game.ui.board.lengths import lengths_chart
from game.ui.core import Box, Column, Flow, Line, Node, Scroll
from game.ui.paint import Style
from game.ui.vault import Backdrop, Robot, back_button, beside, stars
from game.ui.widgets import Button, Display, Panel, Text, Title, cycled, stepper


@dataclass(eq=False)
class SetCodeScene(Scene[routes.SetCode]):
    games: Games
    offer: Offer

    first_focus = "key-1"
    deletes = True

    def set_up(self) -> None:
        self._variants = peg_variants(self.offer)
        self._draft = Draft.empty(self._variants[0])
        self._composer = Composer(self.shell, lambda: self._draft, self._edit)

    def _edit(self, draft: Draft) -> None:
        self._draft = draft

    def enter(self, text: str) -> None:
        self._composer.pick(text)

    def unclaimed(self, action: Action) -> None:
        if action is Action.CLEAR:
            self._composer.clear()

    def _switch(self, by: int) -> None:
        self._draft = Draft.empty(cycled(self._variants, self._draft.variant, by))
        self._composer.next_row()
        self.output.say(formats.sentences((self._shown.title, self._goal())))

    def details(self) -> list[str]:
        variant = self._draft.variant
        return [stump.spoken_lengths(rarity(variant, longest_game(variant)))]

    @property
    def _shown(self) -> Presentation:
        return self.shell.presentations[self._draft.variant.name]

    def _goal(self) -> str:
        return stump.goal(longest_game(self._draft.variant))

    def build(self, style: Style) -> Node:
        composer, game = self._composer, self._shown.title
        boast = Text(tr("Set any code. I see only the pins, and I never fail!"), 17, "good", 0.5)
        opponent = Column(
            Title(tr("Stump the computer"), 28),
            Robot(Mood.SMUG, 70, self.opened + 0.2),
            Display(boast, (14, 10)),
        )
        start = Button("start", tr("Let it try"), self._start, Action.CHECK, primary=True)
        variant = self._draft.variant
        prize = Line(stars(MOST_STARS, 24), Text(self._goal(), 16).grown(), gap=10)
        chart = lengths_chart(rarity(variant, longest_game(variant)))
        goal = Column(prize, None if style.large_text else chart, gap=6, align=0.5)
        entry = Column(
            stepper("variant", "", game, self._switch) if len(self._variants) > 1 else None,
            Panel(
                Column(
                    goal.grown(),
                    Box(composer.row(), least=(0, 62)).grown(0.45),
                    composer.palette(76),
                    gap=6,
                ),
                (12, 12),
            ).grown(),
        )
        buttons = Flow(back_button(self.nav.back), composer.delete_button(), start.grown(2))
        side = Column(Scroll("entry", entry).grown(), Box(buttons, least=(0, 56)))
        opposite = Scroll("opponent", opponent)
        both = Box(beside(style, opposite.grown(0.8), side.grown(1.05)), most=(1100, 1200))
        return Backdrop(both, self._shown.metal)

    def _start(self) -> None:
        game = self.games.deal(self._draft.variant, secret=self._draft.code())
        self.nav.go(routes.Watch(game))
        self._draft = Draft.empty(game.variant)
        self._composer.next_row()
