"""A campaign's ending: its treasures gather round the robot, who has the last word."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.safes.campaign import campaign, campaign_chapters, chapters
from game.play.safes.wall import Safes
from game.rules.attempt import MOST_STARS
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.system.audio import Sound
from game.text import formats
from game.text.modes import cracked_words
from game.text.mood import Mood
from game.text.safes import stars_of
from game.text.story import campaign_name, ending, honour, story
from game.text.translation import tr
from game.ui.core import Box, Column, Flow, Node, Scroll
from game.ui.paint import Style
from game.ui.vault import ARRIVAL_GAP, Backdrop, Confetti, Finale, back_button, room
from game.ui.widgets import Button, Display, Entrance, Stamped, Text, Title

_MOODS = (Mood.SMUG, Mood.AMAZED, Mood.PLEASED)
_WORN = {1: (0.08, 0.62), 2: (0.82, 0.36)}
"""The crown goes on the robot's head, and the heart in its chest."""


@dataclass(eq=False)
class EndingScene(Scene[routes.Ending]):
    safes: Safes

    first_focus = "next"
    silent = True

    def set_up(self) -> None:
        self._campaign = number = self.route.campaign
        self._rooms = [chapters()[chapter].room for chapter in campaign_chapters(number)]
        self._pager = Pager(self, "ending", len(_MOODS), self._turned)
        stars = self.safes.progress().stars
        self._stars = [stars[door] for door in campaign(number) if door in stars]
        self._start = self.opened + 0.5

    def shown(self) -> None:
        if self.now < self._start:
            for index in range(len(self._rooms)):
                self.output.play(Sound.MEDAL, 0.5 + index * ARRIVAL_GAP + Stamped.SECONDS)

    @property
    def _last(self) -> bool:
        return self._pager.index == self._pager.count - 1

    def _turned(self) -> None:
        self.output.play(Sound.RECORD if self._last else Sound.RANK)

    def _title(self) -> str:
        return honour(self._campaign) if self._last else campaign_name(self._campaign)

    def _tally(self) -> str:
        doors = len(campaign(self._campaign))
        won = stars_of(sum(self._stars), MOST_STARS * doors)
        return formats.sentences([cracked_words(len(self._stars), doors), won])

    def announcement(self) -> str:
        line = ending(self._campaign)[self._pager.index]
        return formats.sentences([line, self._title(), self._tally()] if self._last else [line])

    def details(self) -> list[str]:
        return [formats.listed([story(name).treasure for name in self._rooms])]

    def build(self, style: Style) -> Node:
        page, turned = self._pager.index, self._pager.turned
        worn = _WORN[self._campaign] if page == self._campaign else None
        scene: Node = Finale(self._rooms, _MOODS[page], self._start, turned, worn)
        said = [Text(ending(self._campaign)[page], 19, align=0.5)]
        title: Node = Title(self._title(), 26 if style.large_text else 44)
        forward = Button(
            "next", tr("Next"), lambda: self._pager.step(1), Action.CHECK, primary=True
        )
        if self._last:
            scene, title = Confetti(scene, turned, 2), Stamped(title, turned)
            said.append(Text(self._tally(), 15, "accent", 0.5))
            forward = Button("next", tr("Done"), self.nav.back, Action.CHECK, primary=True)
        speech = Box(Display(Entrance(Column(*said, gap=2, align=0.5), turned)), least=(0, 76))
        buttons = Flow(back_button(self.nav.back).grown(), forward.grown(2))
        whole = Column(Scroll("story", Column(title, scene, speech, gap=6)), buttons, gap=6)
        return Backdrop(Box(whole, most=(900, 1100)), room(self._rooms[-1]))
