"""What a kiosk shows while it waits: the computer at the real board, and today's best."""

from dataclasses import dataclass
from itertools import cycle

from game.input.actions import Device, Input, Pointer, Press, Stroke
from game.play.computer_game import ComputerGames
from game.play.offer import Offer
from game.play.record_book import RecordBook
from game.rules.records import Period
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.computer_board import ComputerBoard
from game.text import games
from game.text.modes import mode_title
from game.ui.art.scenery import LOGO_ASPECT, logo
from game.ui.buttons import Key
from game.ui.flourishes import Drift
from game.ui.frames import beside
from game.ui.layout import Box, Column, Node
from game.ui.score_table import score_table
from game.ui.style import Style
from game.ui.text import Heading, Text, caption, label
from game.ui.widgets import Panel, Picture

_DWELL = 4.5
_PLACES = 3


@dataclass(eq=False)
class AttractScene(Scene[routes.Attract]):
    computer: ComputerGames
    book: RecordBook
    offer: Offer

    def set_up(self) -> None:
        modes = [mode for mode in self.book.round_modes if mode.ranks]
        self._modes = cycle(modes or self.book.round_modes)
        self._audible = self.offer.attract_sound
        self.silent = not self._audible
        self._begin()

    def _begin(self) -> None:
        mode, self._today = next(self._modes), self.shell.clock.today()
        game = self.computer.demonstrate(mode, self.now, _DWELL)
        self._shown_game = ComputerBoard(self.shell, game, audible=self._audible)
        self._mode, self._top = mode.name, self.book.top(mode.name, Period.TODAY)

    def _wake(self) -> None:
        self.nav.reset(routes.Menu(woken=True))

    def tick(self, steps: int) -> None:
        shown_game = self._shown_game
        shown_game.tick()
        done = shown_game.game.round.over and self.now > shown_game.checked + _DWELL
        if done or self.shell.clock.today() != self._today:
            self._begin()
        self.watch(self._shown_game.game.round)

    def announcement(self) -> str:
        return "Codebreaker. Press anything to play."

    def intercept(self, item: Input) -> bool:
        # The menu never saw this finger go down, so lifting it there does nothing.
        if isinstance(item, Press) or (isinstance(item, Pointer) and item.stroke is Stroke.DOWN):
            self._wake()
        return True

    def build(self, style: Style) -> Node:
        game = self._shown_game.game.round
        if game.over:
            lesson = f"{games.outcome(game)}. Can you do better?"
        elif game.rows:
            lesson = games.pins_explained(game.rows[-1].clue)
        else:
            lesson = "A code is hidden. Make a guess, and the pins tell you how close it is."
        invitation = (
            "TOUCH TO PLAY" if self.shell.prompts.device is Device.TOUCH else "PRESS TO PLAY"
        )
        words = Column(
            Heading(invitation, 28, "on_accent", 0.5),
            Text("New here? A one-minute lesson is waiting.", 14, "on_accent", 0.5),
            gap=0,
            align=0.5,
        )
        wake = Key("wake", invitation, self._wake, words, 10)
        wake.primary = True
        title = Column(
            Picture(
                lambda style, px: logo(px, style.theme), 40, most=64, aspect=LOGO_ASPECT
            ).grown(),
            caption(self.offer.title, 0.5) if self.offer.title else None,
            gap=2,
        )
        scores = Column(
            label(f"Today’s best on {mode_title(self._mode)}", 0.5),
            score_table(self._top, _PLACES, brief=True)
            if self._top
            else Heading("BE THE FIRST TODAY", 22, "good", 0.5).grown(),
            gap=4,
        )
        parts = (
            Box(Panel(Text(lesson, 20, align=0.5), (14, 8), "good"), least=(0, 92)).grown(),
            Panel(scores, 8).grown(),
            wake,
        )
        table = self._shown_game.board(secret_shown=False).grown()
        if style.portrait:
            return Drift(Column(Box(title, least=(0, 84)), table, Column(*parts)))
        return Drift(
            Box(beside(style, table, Column(title.grown(0.7), *parts), 18), most=(980, 720))
        )
