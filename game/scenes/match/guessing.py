"""A Decoder's keys: writing a guess, and keeping notes on the digits."""

from collections.abc import Callable

from game.input.actions import Action
from game.rules.draft import GAP, Draft
from game.scenes.framework import Shell
from game.system.audio import Sound, place_sound
from game.text.board import slot_words
from game.text.notes import symbol_note
from game.text.translation import tr, trc
from game.ui.core import Command, Flow, Node
from game.ui.desk import OpenRow, keypad
from game.ui.widgets import Button


def notes_help() -> str:
    return tr("Press a key once to cross it out, and twice to ring it.")


class Guessing:
    """While `noting`, a key is marked instead of written."""

    def __init__(
        self, shell: Shell, read: Callable[[], Draft], write: Callable[[Draft], None]
    ) -> None:
        self._clock, self._output, self._read, self._write = shell.clock, shell.output, read, write
        self._since: dict[int, float] = {}
        self.noting = False

    def press(self, digit: str) -> None:
        if self.noting:
            self._note(digit)
            return
        slot = self._read().next_slot()
        self._write(self._read().put(slot, digit))
        self._since[slot] = self._clock.now
        self._output.play(place_sound(digit))
        self._output.say(slot_words(self._read(), slot), brief=digit)

    def _note(self, digit: str) -> None:
        self._write(draft := self._read().cycle_note(digit))
        self._output.play(Sound.PRESS)
        self._output.say(symbol_note(draft.variant, draft.notes, digit))

    def _empty(self, slot: int) -> None:
        self._write(self._read().without(slot))
        self._output.play(Sound.CLEAR)
        self._output.say(slot_words(self._read(), slot))

    def _delete(self) -> None:
        self._empty(self._read().last_slot())

    def clear(self) -> None:
        self._write(self._read().cleared())
        self._output.play(Sound.CLEAR)
        self._output.say(tr("The row is empty."))

    def _toggle_notes(self) -> None:
        self.noting = not self.noting
        self._output.say(notes_help() if self.noting else tr("Notes are closed."))

    def open_row(self, refused: float) -> OpenRow:
        draft = self._read()
        labels = {
            slot: slot_words(draft, slot) for slot, digit in enumerate(draft.slots) if digit != GAP
        }
        return OpenRow(draft.slots, None, self._empty, labels, self._since, refused)

    def controls(self, seat: int, guess: Command, slip: Node | None = None) -> tuple[Node, Node]:
        # Translators: the button that makes a guess.
        check = Button("check", trc("verb", "Guess"), guess, Action.CHECK, primary=True)
        delete = Button("delete", tr("Delete"), self._delete, Action.DELETE)
        return (
            keypad(self.press, seat, self._read().notes).grown(),
            Flow(delete.grown(), slip, check.grown(1.6), gap=5),
        )

    def notes_button(self) -> Node:
        return Button("notes", tr("Notes"), self._toggle_notes, Action.NOTES, chosen=self.noting)
