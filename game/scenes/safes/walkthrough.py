"""What a lesson and Show me how have in common: a safe, opened beat by beat."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from game.rules.feedback import Row
from game.rules.locks import last_try
from game.rules.safe import Safe
from game.scenes.framework import Scene
from game.scenes.parts.beats import Beat
from game.scenes.parts.door_sounds import sound_opening
from game.scenes.parts.showing import Showing
from game.scenes.routes import Route
from game.scenes.safes.locked import codes_words, listed_codes, rules_words, safe_door
from game.text import formats
from game.text.symbols import code_words, symbol
from game.text.translation import tr
from game.ui.board.plaque import plaque_lines
from game.ui.board.safe_tray import lock_rules
from game.ui.core import Node
from game.ui.paint import Style
from game.ui.vault import Door

_R = TypeVar("_R", bound=Route)


def last_beat(safe: Safe, code: str, before: Beat) -> Beat:
    named = formats.sequence([symbol(safe.variant, each) for each in code])
    spoken = tr("The code is {code}.", code=code_words(safe.variant, code))
    text = tr("The code is {code}.", code=named)
    return Beat(tr("Cracked!"), text, before.notes, spoken=spoken, guess=code, added=before.added)


class Walkthrough(Scene[_R]):
    """Once it has its `code`, the door opens on the last beat."""

    first_focus = "next"

    def show(self, safe: Safe, beats: Sequence[Beat], code: str = "") -> None:
        self.safe, self._code = safe, code
        self._plaques = safe.evidence.plaques
        self._codes = tuple(last_try.codes(safe.evidence)) if safe.lists_codes else ()
        self.showing = Showing(self, safe.variant, beats, on_turn=self.turned)

    @property
    def ended(self) -> bool:
        return bool(self._code) and self.showing.ended

    def turned(self) -> None:
        if self.ended:
            sound_opening(self.output, 0)

    @property
    def _rows(self) -> tuple[Row, ...]:
        return (*self.safe.rows, *self.showing.beat.added)

    def announcement(self) -> str:
        return self.showing.spoken

    def details(self) -> list[str]:
        locks = [*rules_words(self.safe.locks), *codes_words(self.safe.variant, self._codes)]
        return [*self.showing.details(self._rows, self._plaques), *locks]

    def leave(self) -> None:
        """Back leaves an open case first."""
        if not self.showing.close_case():
            self.nav.back()

    @abstractmethod
    def controls(self, style: Style) -> Node: ...

    def door(self) -> Door:
        return safe_door(self.safe.variant, self.safe.locks)

    def build(self, style: Style) -> Node:
        safe, showing, door = self.safe, self.showing, self.door()
        if self.ended:
            door.code, door.opens, door.coins = self._code, showing.turned, 1
        return showing.screen(
            style,
            self._rows,
            door,
            self.controls(style),
            rules=lock_rules(safe.locks),
            above=plaque_lines(safe.variant, self._plaques, showing.marks),
            below=() if showing.beat.cases else listed_codes(safe.variant, self._codes),
        )
