"""Another go at the safes that a Rush left shut, with no clock. Nothing of it is stored."""

from functools import partial

from game.input.actions import Action
from game.play.rush.missed import SecondGo
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.scenes.parts.composer import Composer
from game.scenes.parts.door_sounds import sound_opening
from game.text import formats, games
from game.text.safes import wrong_answer
from game.text.translation import tr, trc
from game.ui.board.safe_tray import safe_tray
from game.ui.core import Node
from game.ui.paint import Metal, Style
from game.ui.vault import Door, DoorWall, back_button, console, note
from game.ui.vault.machine import machine
from game.ui.widgets import Button


class MissedSafesScene(Scene[routes.MissedSafes]):
    silent = True
    deletes = True
    first_focus = "key-1"

    def set_up(self) -> None:
        self._composer = Composer(self.shell, lambda: self._go.draft, self._edit)
        self._pager = Pager(self, "safe", len(self.route.safes), self._take_up)
        self._take_up()

    def _take_up(self) -> None:
        self._safe = self.route.safes[self._pager.index]
        self._opens: float | None = None
        self._composer.next_row()
        self._go = SecondGo(self._safe)
        self._edit(self._go.draft)

    def _edit(self, draft: Draft) -> None:
        self._go.draft, self._refusal = draft, ""
        self._broken: int | None = None

    def enter(self, text: str) -> None:
        self._composer.pick(text)

    def refused(self, reason: str) -> None:
        self._refusal = reason
        self._composer.shake(reason)

    def _place(self) -> str:
        return tr("Safe {number} of {total}", number=self._pager.index + 1, total=self._pager.count)

    def announcement(self) -> str:
        return formats.sentences([self._place(), *self.details()])

    def details(self) -> list[str]:
        return games.rows_words(self._safe.variant, self._safe.rows)[::-1]

    def _check(self) -> None:
        if found := self._go.check():
            self.refused(wrong_answer(self._safe.variant, found))
            self._broken = found.rows[0]
        else:
            self._opens = self.now
            sound_opening(self.output, 0)
            self.output.say(tr("Cracked!"))

    def build(self, style: Style) -> Node:
        safe, composer = self._safe, self._composer
        how = partial(self.nav.go, routes.ShowHow(safe, "rush"))
        wall = DoorWall(
            Door(Metal.VIOLET, safe.variant, opens=self._opens, coins=1),
            bottom=(back_button(self.nav.back), Button("how", tr("Show me how"), how, Action.HINT)),
            note=note(self._refusal, "bad") if self._refusal else None,
        )
        if self._opens is not None and not self._refusal:
            wall.note = note(tr("Cracked!"), "good")
        check = Button("check", trc("button", "Check"), self._check, Action.CHECK, primary=True)
        return machine(
            style,
            safe_tray(
                style,
                safe.variant,
                safe.rows,
                composer.answer_row(),
                broken=self._broken,
            ),
            self._pager.stepper(self._place()),
            wall,
            console(style, composer.palette(72), [composer.delete_button()], check),
        )
