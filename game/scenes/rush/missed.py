"""Another go at the safes that a Rush left shut, with no clock. Nothing of it is stored."""

from game.input.actions import Action
from game.play.rush.missed import SecondGo
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.scenes import routes
from game.scenes.framework import Pager
from game.scenes.parts.board import Board
from game.scenes.parts.door_sounds import sound_opening
from game.text import formats, games
from game.text.safes import wrong_answer
from game.text.translation import tr
from game.ui.core import Node
from game.ui.paint import Metal, Style
from game.ui.vault import Door, DoorWall, back_button, note
from game.ui.widgets import Button


class MissedSafesScene(Board[routes.MissedSafes]):
    in_game = False
    deletes = True

    def set_up(self) -> None:
        super().set_up()
        self._pager = Pager(self, "safe", len(self.route.safes), self._take_up)
        self._take_up()

    def _take_up(self) -> None:
        self._safe = self.route.safes[self._pager.index]
        self._opens: float | None = None
        self._go = SecondGo(self._safe)
        self.next_row()
        self.notebook.forget()

    @property
    def draft(self) -> Draft:
        return self._go.draft

    @property
    def rows(self) -> tuple[Row, ...]:
        return self._safe.rows

    def edit(self, draft: Draft) -> None:
        self._go.draft = draft

    def pause(self) -> None:
        """There is no clock to stop."""

    def hint(self) -> None:
        self.nav.go(routes.ShowHow(self._safe, "rush"))

    def _place(self) -> str:
        return tr("Safe {number} of {total}", number=self._pager.index + 1, total=self._pager.count)

    def announcement(self) -> str:
        return formats.sentences([self._place(), *self.details()])

    def details(self) -> list[str]:
        return [*games.rows_words(self._safe.variant, self.rows), *self.noted()]

    def check(self) -> None:
        if found := self._go.check():
            self.refused(wrong_answer(self._safe.variant, found))
            self.broken = found.rows
        else:
            self._opens = self.now
            sound_opening(self.output, 0)
            self.output.say(tr("Cracked!"))

    def gauge(self, style: Style) -> Node:
        return self._pager.stepper(self._place())

    def wall(self, style: Style) -> DoorWall:
        how = Button("how", tr("Show me how"), self.hint, Action.HINT)
        return DoorWall(
            Door(Metal.VIOLET, self._safe.variant, opens=self._opens, coins=1),
            bottom=(back_button(self.nav.back), how),
            note=None if self._opens is None else note(tr("Cracked!"), "good"),
        )
