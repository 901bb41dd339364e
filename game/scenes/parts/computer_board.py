"""The computer's game on a board, with its sounds and speech."""

from game.play.rounds.computer_game import ComputerGame, Placed
from game.scenes.framework import Shell
from game.scenes.parts.composer import sound_clue
from game.system.audio import place_sound
from game.text import games
from game.ui.board.draft_row import DraftMotion, DraftRow
from game.ui.board.rows import guess_rows
from game.ui.core import Node
from game.ui.paint import NEVER


class ComputerBoard:
    def __init__(self, shell: Shell, game: ComputerGame, *, audible: bool) -> None:
        self._shell, self.game, self._audible = shell, game, audible
        self._motion = DraftMotion()
        self.checked = NEVER

    def tick(self) -> None:
        now, output = self._shell.clock.now, self._shell.output
        move, played = self.game.step(now), self.game.round
        if isinstance(move, Placed):
            self._motion.placed[move.slot] = now
            if self._audible:
                output.play(place_sound(move.symbol))
        elif move:
            self.checked = now
            if self._audible:
                sound_clue(self._shell, move.clue)
                output.say(games.row_words(played.variant, len(played.rows) - 1, move))
                output.say(games.counter_words(self.game.counts[-1]))

    def rows(self) -> list[Node]:
        game = self.game.round
        rows = guess_rows(game.variant, game.rows, self.checked)
        if not game.over:
            rows.append(DraftRow(game.draft, self._motion, None, len(rows) + 1))
        return rows
