"""Between doors: picking a tool when one is on offer, and then the next door."""

from functools import partial

from game.input.actions import Action
from game.scenes.heist.in_run import InRun
from game.scenes.heist.routes import HeistChoice, HeistDoor
from game.system.audio import Sound
from game.text import formats, heist
from game.text.locks import lock_name
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Column, Flow, Line, Node, Scroll
from game.ui.heist import job_card, run_bar, tool_card, tool_picture
from game.ui.paint import Style
from game.ui.vault import Backdrop, Robot
from game.ui.widgets import Button, Display, Text, Title

_DEAF = 0.4
"""So that a doubled press picks nothing unseen."""


class HeistChoiceScene(InRun[HeistChoice]):
    first_focus = "pick-0"

    def set_up(self) -> None:
        self.deaf_until = self.now + _DEAF

    def shown(self) -> None:
        self.save()  # The doors are stored as soon as they can be seen.

    def _title(self) -> str:
        if self.run.tools_offered:
            return tr("Pick a tool")
        return tr("Which door?") if len(self.run.doors_offered) > 1 else tr("The last door")

    def _advice(self) -> str:
        run = self.run
        if not run.tools_offered:
            return heist.robot(run)[1]
        locks = formats.sequence([lock_name(job.lock) for job in run.doors_offered])
        return tr(
            "A tool works once. Keep it until you need it. Coming next: {locks}.", locks=locks
        )

    def announcement(self) -> str:
        return formats.sentences([self._title(), heist.state_words(self.run), self._advice()])

    def details(self) -> list[str]:
        held = heist.held_words(self.run)
        return [
            formats.sentences([self.announcement(), held]),
            *map(heist.job_words, self.run.doors_offered),
        ]

    def enter(self, text: str) -> None:
        count = len(self.run.tools_offered or self.run.doors_offered)
        if not 1 <= int(text) <= count:
            raise DeclinedError(tr("There is no choice with that number."))
        self._pick(int(text) - 1)

    def _pick(self, place: int) -> None:
        session = self.route.session
        if tools := self.run.tools_offered:
            session.take(tools[place])
            self.output.play(Sound.MEDAL)
            self.nav.swap(HeistChoice(session))
        else:
            session.enter(place)
            self.nav.swap(HeistDoor(session))

    def _cards(self, style: Style) -> list[Node]:
        run = self.run
        tools = enumerate(run.tools_offered)
        cards = [
            tool_card(style, f"pick-{n}", tool, partial(self._pick, n)) for n, tool in tools
        ] or [
            job_card(style, f"pick-{n}", job, partial(self._pick, n))
            for n, job in enumerate(run.doors_offered)
        ]
        return [Box(card, most=(520, 560)).grown() for card in cards]

    def build(self, style: Style) -> Node:
        run, cards, title = self.run, self._cards(style), Title(self._title(), 30)
        pause = Box(
            Button("pause", tr("Pause"), self.pause, Action.PAUSE, Action.BACK), least=(96, 0)
        )
        held = (
            Display(Line(*(tool_picture(tool, 36) for tool in run.tools)), (8, 4))
            if run.tools
            else None
        )
        if style.large_text:
            words = Text(self._advice(), 15, align=0.5)
            body = Column(title, run_bar(style, run), Flow(*cards), words, pause, gap=5)
            return Backdrop(Scroll("choice", body), self.metal)
        advice = Display(Text(self._advice(), 16, align=0.5), (12, 4)).grown()
        robot = Robot(heist.robot(run)[0], 96, self.opened + 0.3)
        if style.portrait:
            middle: Node = Column(Box(robot, most=(1e4, 240)).grown(0.6), title, *cards, gap=10)
        else:
            between = Column(title, robot, gap=0).grown(0.5)
            middle = Line(cards[0], between, *cards[1:], gap=6, align=0.5)
        foot = Box(Line(held, advice, pause, gap=6), least=(0, 60 if style.portrait else 50))
        whole = Column(run_bar(style, run), middle.grown(), foot, gap=10 if style.roomy else 6)
        return Backdrop(Box(whole, most=(1150, 1200 if style.portrait else 720)), self.metal)
