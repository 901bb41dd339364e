"""The end of an Easy game: a cheer or a kind word, and no figure to fall short of."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.modes.classic import Classic
from game.play.modes.easy import WINS_TO_MOVE_ON, EasyWins
from game.play.offer import Offer
from game.play.rounds.games import Games
from game.rules.round import Kind
from game.scenes.easy.presentation import EASY
from game.scenes.easy.routes import EasyResult
from game.scenes.parts.ceremony import Ceremony, CeremonyScene
from game.scenes.parts.composer import sound_clue
from game.scenes.parts.launch import launch
from game.system.audio import Sound
from game.text import formats, games
from game.text.mood import Mood
from game.text.symbols import code_words
from game.text.translation import tr, trn
from game.ui.board.rows import SecretRow, guess_rows
from game.ui.board.tray import tray
from game.ui.core import Box, Column, Flow, Line, Node
from game.ui.paint import NEVER, Style
from game.ui.vault import Door, DoorWall, Robot, note, stars
from game.ui.vault.machine import machine
from game.ui.widgets import Button, Display, Stamped, Text, Title


@dataclass(eq=False)
class EasyResultScene(CeremonyScene[EasyResult]):
    """Each win earns a star, and each full row of them an invitation to Classic."""

    games: Games
    wins: EasyWins
    offer: Offer

    first_focus = "next"

    def set_up(self) -> None:
        self._game = game = self.route.round
        start = self.opened if self.route.fresh else NEVER
        self.begin(Ceremony(start, game.variant.length, game.cracked))
        earned = self.route.fresh and game.cracked and game.kind is Kind.NORMAL
        self._stars = (self.wins.count - 1) % WINS_TO_MOVE_ON + 1 if earned else 0
        self._leads_on = self._stars == WINS_TO_MOVE_ON and Classic.name in self.offer.modes
        self._classic = self.shell.presentations[Classic.name].title

    def sound_prizes(self) -> None:
        if not self._game.gave_up:
            sound_clue(self.shell, self._game.rows[-1].clue)
        if self._stars:
            self.sound_stamp(Sound.MEDAL, self.ceremony.headline)

    def _headline(self) -> str:
        return tr("Cracked!") if self._game.cracked else tr("Good try!")

    def _remark(self) -> str:
        if not self._game.cracked:
            return tr("That was a tricky one. Next time, press Hint and I will help.")
        if self._leads_on:
            return tr("You are good at this! Are you ready for a bigger code?")
        if self._stars in (0, WINS_TO_MOVE_ON):
            return tr("Well done, codebreaker!")
        return trn(
            "Well done! Crack {count} more code to light all the stars.",
            "Well done! Crack {count} more codes to light all the stars.",
            WINS_TO_MOVE_ON - self._stars,
        )

    def announcement(self) -> str:
        game = self._game
        code = tr("The code was {code}.", code=code_words(game.variant, game.secret))
        return formats.sentences([games.outcome(game), code, self._remark()])

    def details(self) -> list[str]:
        return [self.announcement(), *games.latest_first(self._game.variant, self._game.rows)]

    def build(self, style: Style) -> Node:
        game, times = self._game, self.ceremony
        won = len(game.rows) - 1 if game.cracked else None
        rows = guess_rows(game.variant, game.rows, NEVER if game.gave_up else times.start, won)
        secret = [] if game.cracked else [SecretRow(game.variant, game.secret, times.opens)]
        door = Door(EASY.metal, game.variant, code=game.secret, reveals=times.reveals)
        if game.cracked:
            door.opens, door.rays, door.coins = times.opens, True, 1.5
        size = 28 if style.large_text else 64 if style.roomy else 48
        earned = stars(self._stars, size * 0.9, times.headline)
        wall = DoorWall(
            door,
            heading=Stamped(Title(self._headline(), size), times.headline),
            note=Display(earned) if self._stars else None,
        )
        return machine(
            style,
            tray(style, game.variant, rows, above=secret, unplayed=not style.portrait),
            note(games.outcome(game)),
            wall,
            Column(self._robot(style), self._buttons(style), gap=6),
            note_stays=True,
        )

    def _robot(self, style: Style) -> Node:
        mood = Mood.AMAZED if self._leads_on else Mood.PLEASED
        robot = Robot(mood, 96 if style.roomy else 72, self.ceremony.headline).grown(0)
        words = Text(self._remark(), 20 if style.roomy else 17).grown()
        return Display(Line(None if style.large_text else robot, words, gap=10))

    def _buttons(self, style: Style) -> Node:
        back = tr("Menu") if self.route.fresh else tr("Back")
        buttons = [Button("back", back, self.nav.back, Action.BACK).grown()]
        text, command = tr("New code"), self._again
        if self._leads_on:
            buttons.append(Button("again", text, command).grown(1.3))
            text, command = tr("Play {mode}", mode=self._classic), self._move_on
        gold = Button("next", text, command, Action.CHECK, primary=True).grown(2)
        buttons.insert(0 if style.large_text else len(buttons), gold)
        return Box(Flow(*buttons, gap=4), least=(0, 60 if style.roomy else 50))

    def _again(self) -> None:
        launch(self.shell, self.games.after(self._game))

    def _move_on(self) -> None:
        launch(self.shell, self.games.open(Classic()))
