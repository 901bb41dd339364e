"""Stump the computer: watching it crack the code. Nothing of this is stored."""

from dataclasses import replace

from game.input.actions import Action
from game.play.rounds.computer_game import contest
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.computer_board import ComputerBoard
from game.solver import MOST_STARS, Rarity, longest_game, rarity
from game.system.audio import Sound
from game.text import formats, games, stump
from game.text.mood import Mood
from game.text.translation import tr, trn
from game.text.tutorial import spoken_secret
from game.ui.board.counter import counter
from game.ui.board.lengths import lengths_chart
from game.ui.board.rows import SecretRow
from game.ui.board.tray import tray
from game.ui.core import Box, Column, Flow, Line, Node, Scroll
from game.ui.paint import Style
from game.ui.vault import Backdrop, Confetti, Robot, beside, stars
from game.ui.widgets import Button, Display, Entrance, Panel, Text, Title

_DWELL = 1.6
_VERDICT = 0.8


class WatchScene(Scene[routes.Watch]):
    in_game = True
    first_focus = "next"

    def set_up(self) -> None:
        self._game = contest(self.route.round, self.now, _DWELL)
        self._board = ComputerBoard(self.shell, self._game, audible=True)

    def tick(self, steps: int) -> None:
        rows = len(self._game.round.rows)
        self._board.tick()
        self.watch(self._game.round)
        if len(self._game.round.rows) > rows:
            self.output.say(self.announcement(), waits=True)
            if result := self._result():
                self.output.play(Sound.WIN if result.stars >= 2 else Sound.LOSE, _VERDICT)
                # A press that was meant to hurry it must not skip the verdict.
                self.interaction.focus, self.deaf_until = "again", self.now + _VERDICT

    def _result(self) -> Rarity | None:
        game = self._game.round
        return rarity(game.variant, len(game.rows)) if game.over else None

    def _remark(self) -> tuple[Mood, str]:
        game = self._game.round
        if result := self._result():
            return stump.when_cracked(result)
        so_far = rarity(game.variant, len(game.rows) + 1) if game.rows else None
        return stump.while_cracking(so_far, self._game.counts[-1])

    def announcement(self) -> str:
        said = [self._remark()[1]]
        if result := self._result():
            won = trn("You win {count} star.", "You win {count} stars.", result.stars)
            said += [games.outcome(self._game.round), won, stump.how_rare(result)]
        return formats.sentences(said)

    def details(self) -> list[str]:
        game = self._game.round
        result = self._result()
        return [
            *games.latest_first(game.variant, game.rows),
            games.counter_words(self._game.counts[-1]),
            spoken_secret(game.variant, game.secret),
            *([stump.spoken_lengths(result)] if result else []),
        ]

    def _goal(self) -> str:
        return stump.goal(longest_game(self._game.round.variant))

    def _verdict(self, result: Rarity) -> Node:
        start = self._board.checked + _VERDICT
        content = Column(
            Title(games.outcome(self._game.round), 22),
            stars(result.stars, 32, start + 0.2),
            Text(stump.how_rare(result), 16, align=0.5),
            lengths_chart(result),
            gap=3,
        )
        return Entrance(Panel(content, (12, 10)).grown(2.6), start)

    def _table(self, style: Style) -> Node:
        game = self._game.round
        # The rows that it never needs give their room to those that it plays.
        variant = replace(game.variant, limit=longest_game(game.variant))
        rows = tray(
            style, variant, self._board.rows(), above=[SecretRow(game.variant, game.secret)]
        )
        left = counter(
            self._game.counts, self._board.checked, brief=style.large_text, key=game.variant
        )
        return Column(rows, left, gap=6)

    def build(self, style: Style) -> Node:
        result, (mood, line) = self._result(), self._remark()
        robot = Robot(mood, 70, self._board.checked)
        speech = Display(Text(line, 17, "good", 0.5), (14, 10))
        if result:
            talk = Line(robot.grown(0.6), Column(speech, align=0.5).grown())
            scene = Column(talk.grown(), self._verdict(result))
        else:
            goal = Panel(Text(self._goal(), 15, align=0.5), (12, 8))
            scene = Column(robot, Box(speech, least=(0, 66)), goal)
        text = tr("Set another") if result else tr("Stop")
        again = Button("again", text, self.nav.back, Action.BACK, primary=bool(result))
        menu = Button("menu", tr("Menu"), self.nav.home)
        hurry = Button("next", tr("Next"), self._game.hurry, Action.CHECK, primary=True)
        buttons = (
            (menu.grown(), again.grown(2))
            if result
            else (menu.grown(), again.grown(), hurry.grown(1.3))
        )
        side = Column(Scroll("side", scene), Box(Flow(*buttons, gap=5), least=(0, 54)))
        table = self._table(style)
        both = Box(beside(style, table.grown(1.05), side.grown()), most=(1100, 1200))
        page = Backdrop(both, self.shell.presentations[self._game.round.mode].metal)
        if result and result.stars == MOST_STARS:
            return Confetti(page, self._board.checked + _VERDICT)
        return page
