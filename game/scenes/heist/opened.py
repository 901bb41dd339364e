"""A door swings open, pays into the purse, and owns up to its trick."""

from game.input.actions import Action
from game.rules.feedback import Clue
from game.scenes.heist.in_run import InRun
from game.scenes.heist.routes import HeistChoice, HeistOpened
from game.scenes.parts.ceremony import Ceremony, CeremonyScene
from game.scenes.parts.composer import sound_clue
from game.text import formats, heist
from game.text.lock_story import story, story_rows
from game.text.translation import tr, trn
from game.ui.board.story import story_tray
from game.ui.core import Box, Column, Flow, Line, Node, Scroll
from game.ui.heist import coin, run_bar
from game.ui.paint import Style
from game.ui.vault import Backdrop, Door, DoorWall, beside
from game.ui.widgets import Button, Display, Entrance, Heading, Stamped, Text, Title


class HeistOpenedScene(CeremonyScene[HeistOpened], InRun[HeistOpened]):
    first_focus = "next"

    def set_up(self) -> None:
        self._break_in = break_in = self.run.done[-1]
        self.begin(Ceremony(self.opened, 0, True, break_in.loot))

    def sound_prizes(self) -> None:
        sound_clue(self.shell, Clue(self._break_in.variant.length, 0))

    def _pay(self) -> str:
        return trn("{count} guess back", "{count} guesses back", self._break_in.job.pay)

    def _outcome(self) -> str:
        return trn("Cracked in {count} guess", "Cracked in {count} guesses", self._break_in.spent)

    def announcement(self) -> str:
        break_in, run = self._break_in, self.run
        said = [self._outcome(), story(break_in.positions), self._pay()]
        return formats.sentences([*said, heist.purse_words(run.purse), heist.loot_words(run.loot)])

    def details(self) -> list[str]:
        return [self.announcement(), *story_rows(self._break_in.positions)]

    def build(self, style: Style) -> Node:
        break_in, times = self._break_in, self.ceremony
        loot = Heading(formats.number(break_in.loot), 22, "accent")
        gains = Flow(
            Heading(self._pay(), 22, "good", 0.5), Line(coin(22), loot, gap=5), gap=14, align=0.5
        )
        told = Text(story(break_in.positions) or self._outcome(), 16, align=0.5)
        won = Entrance(Display(Column(gains, told, gap=2), (14, 6)), times.headline)
        go_on = Button("next", tr("Next door"), self._next, Action.CHECK, primary=True)
        pause = Button("pause", tr("Pause"), self.pause, Action.PAUSE)
        buttons = Box(Flow(pause.grown(), go_on.grown(2.4), gap=4), least=(0, 56))
        bar, rows = run_bar(style, self.run, times.counts), story_tray(style, break_in.positions)
        title = Stamped(Title(tr("Cracked!"), 30 if style.large_text else 44), times.headline)
        if style.large_text:
            return Backdrop(
                Scroll("opened", Column(title, won, buttons, bar, rows, gap=5)), self.metal
            )
        door = Door(self.metal, opens=times.opens, rays=True, coins=1)
        wall = DoorWall(door, heading=title, note=won)
        rows = Scroll("rows", rows).grown(1.25)
        if style.portrait:
            body: Node = Column(wall, rows, buttons)
        else:
            body = beside(style, rows, Column(wall, buttons, gap=6), 10)
        whole = Column(bar, body.grown(), gap=10 if style.roomy else 6)
        return Backdrop(Box(whole, most=(1150, 1200 if style.portrait else 720)), self.metal)

    def _next(self) -> None:
        self.nav.swap(HeistChoice(self.route.session))
