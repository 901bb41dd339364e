"""Stump the computer: watching it crack the code. Nothing of this is stored."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.computer_game import ComputerGames
from game.rules.match import Level
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.computer_board import ComputerBoard
from game.solver.strategies import average_guesses
from game.text import games
from game.ui.board.counter import legend
from game.ui.buttons import Button
from game.ui.frames import beside
from game.ui.layout import Box, Column, Flow, Node, Zoom
from game.ui.scroll import Scroll
from game.ui.style import Style
from game.ui.text import Heading, Text
from game.ui.widgets import Panel, glyph


@dataclass(eq=False)
class WatchScene(Scene[routes.Watch]):
    computer: ComputerGames

    in_game = True

    def set_up(self) -> None:
        self._shown_game = ComputerBoard(
            self.shell,
            self.computer.play(self.route.round, Level.PERFECT, self.now, 1.4),
            audible=True,
        )

    def tick(self, steps: int) -> None:
        was_over = self._shown_game.game.round.over
        self._shown_game.tick()
        self.watch(self._shown_game.game.round)
        if self._shown_game.game.round.over and not was_over:
            self.output.say(" ".join(self._commentary()))

    def _commentary(self) -> tuple[str, str]:
        game = self._shown_game.game.round
        if game.over:
            average = average_guesses(game.variant) or 0
            beaten = (
                "You made it work!" if len(game.rows) > average else "Can you find a harder one?"
            )
            return games.outcome(game), f"Its average is {average:.2f} guesses. {beaten}"
        if not game.rows:
            return "Cracking your code", "The computer cannot see it. It will learn from the pins."
        return f"After guess {len(game.rows)}", games.pins_explained(game.rows[-1].clue)

    def build(self, style: Style) -> Node:
        game, nav = self._shown_game.game.round, self.nav
        title, text = self._commentary()
        words = Column(
            None if style.portrait else glyph("chip", 56, "accent"),
            Heading(title.upper(), 26, align=0.5),
            Box(Text(text, 17, align=0.5), least=(0, 66)),
            gap=10,
            align=0.5,
        )
        again = Button(
            "again",
            "Set another" if game.over else "Stop",
            nav.back,
            Action.BACK,
            primary=game.over,
        )
        side = Column(
            Panel(words if style.portrait else Zoom(words, 1.3), 16).grown(),
            Panel(legend(game.variant, 15)),
            Box(
                Flow(again.grown(2), Button("menu", "Menu", nav.home, icon="home").grown()),
                least=(0, 54),
            ),
        )
        table = self._shown_game.board(secret_shown=True).grown(1.2)
        return Box(
            beside(style, table, side if style.portrait else Scroll("side", side)), most=(980, 1200)
        )
