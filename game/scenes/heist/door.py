"""One door of a run being worked on."""

from game.input.actions import Action
from game.play.heist.session import DoorView
from game.play.reading import Reading
from game.rules.draft import Draft
from game.scenes.heist.in_run import InRun
from game.scenes.heist.routes import HeistDoor, HeistOpened, HeistResult, HeistTools
from game.scenes.parts.composer import how_to_place
from game.scenes.parts.live_board import LiveBoard
from game.text import formats, heist
from game.text.board import draft_words
from game.text.locks import lock_name
from game.text.mood import Mood
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.art.pieces import pin
from game.ui.core import Box, Column, Flow, Line, Node
from game.ui.heist import Purse, coin
from game.ui.paint import NEVER, Style
from game.ui.vault import DoorWall, Robot, note
from game.ui.widgets import Button, Display, Heading, Picture, Text, label


class HeistDoorScene(InRun[HeistDoor], LiveBoard[HeistDoor]):
    def set_up(self) -> None:
        self._session = self.route.session
        self._follow()
        super().set_up()
        if not self.rows:
            self.shut_door()

    def _follow(self) -> None:
        """Once the door is cracked there is no view of it, so the last one is kept."""
        if door := self.run.door:
            self._door: DoorView = door

    def shown(self) -> None:
        """A tool may have been used."""
        super().shown()
        if self.run.door and self.run.door.reading != self.reading:
            self.checked = NEVER
        self._follow()

    @property
    def draft(self) -> Draft:
        return self._door.draft

    @property
    def reading(self) -> Reading:
        return self._door.reading

    @property
    def tense(self) -> bool:
        return heist.danger(self.run.purse) is heist.Danger.ALARM

    def edit(self, draft: Draft) -> None:
        self._session.edit(draft)
        self._follow()

    def check(self) -> None:
        session, mood = self._session, heist.robot(self.run)
        session.check()
        self._follow()
        if record := session.result:
            self.nav.swap(HeistResult(record, fresh=True))
        elif not self.run.door:
            self.nav.swap(HeistOpened(session))
        else:
            self.answered(heist.purse_words(self.run.purse))
            if heist.robot(self.run) != mood:
                self.output.say(heist.robot(self.run)[1])

    def hint(self) -> None:
        """A Heist has no hints, so their key opens the tools."""
        if not self.run.tools:
            raise DeclinedError(tr("A Heist has no hints, and you have no tool just now."))
        self.nav.go(HeistTools(self._session, self._door))

    def _status(self) -> str:
        draft = draft_words(self.draft) if self.draft.symbols else ""
        tools = heist.held_words(self.run)
        return formats.sentences([heist.state_words(self.run), self.counter_words(), draft, tools])

    def announcement(self) -> str:
        return formats.sentences(
            [*self.lock_words(), heist.size_words(self._door.job), self._status()]
        )

    def details(self) -> list[str]:
        return self.read_back(self._status())

    def _prize(self, style: Style) -> Node:
        """Where the run stands, and what this door holds."""
        run, door = self.run, self._door
        pay = Heading(formats.code(f"+{formats.number(door.job.pay)}"), 17, "good")
        loot = Heading(formats.number(door.loot), 17, "accent")
        paid = Line(Picture(lambda style, px: pin(px, style.theme, True), 14), pay, gap=2)
        holds = Flow(paid if door.job.pay else None, Line(coin(16), loot, gap=3), gap=8, align=0.5)
        shown = Display(Column(label(heist.door_place(run), 0.5), holds, gap=2, align=0.5), (10, 4))
        return Box(shown, least=(190 if style.large_text else 0, 0))

    def _note(self, style: Style) -> Node | None:
        if not (self.rows or self.run.done or self.draft.symbols):
            return note(how_to_place(self.shell, self.draft.variant))
        if begun := self.from_notes():
            return note(begun)
        mood, line = heist.robot(self.run)
        said = Line(
            Robot(mood, 44, self.checked).grown(0), Text(line, 15, align=0.5).grown(), gap=6
        )
        # On a small screen the note hides the door, so idle talk is left out.
        quiet = style.large_text or (mood is Mood.SMUG and not style.roomy)
        return None if quiet else Display(said, (9, 4))

    def wall(self, style: Style) -> DoorWall:
        run, before = self.run, None if self.checked == NEVER else self.run.purse + 1
        size = 36 if style.roomy else 28
        purse = Purse(run.purse, size, before, self.checked, beads=not style.large_text)
        shown = Display(purse, (10, 4), "bad" if self.tense else None)
        tools = Button("hint", tr("Tools"), self.hint, Action.HINT) if run.tools else None
        card = self.card(style, met=self._door.met)
        return DoorWall(
            self.door(self.metal, lock_name(self.draft.variant.lock)),
            (shown, self._prize(style)),
            (tools, self.pause_button()),
            None if card else self._note(style),
            card,
        )
