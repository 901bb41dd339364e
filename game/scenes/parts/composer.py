"""Building a row from the palette, with its sound, speech and motion. Every game uses this."""

from collections.abc import Callable
from functools import partial

from game.input.actions import Action, Device
from game.rules.draft import GAP, Draft
from game.rules.feedback import Clue
from game.rules.variant import Code, Variant
from game.scenes.framework import Shell
from game.system.audio import Sound, pin_sound, place_sound
from game.text.board import slot_words
from game.text.buttons import button_name
from game.text.symbols import symbol_name, wording
from game.text.translation import tr
from game.ui.board.clues import pin_delay
from game.ui.board.draft_row import DraftMotion, DraftRow, SlotCommands
from game.ui.board.palette import Palette
from game.ui.core import Cached, Node
from game.ui.widgets import Button

_STAGGER = 0.04


def sound_clue(shell: Shell, clue: Clue, delay: float = 0) -> None:
    """Sound a check, in time with its pins."""
    shell.output.play(Sound.CHECK, delay)
    for order in range(clue.total):
        solid = order < clue.exact
        shell.output.play(pin_sound(order, solid=solid), delay + pin_delay(order) + 0.1)


def how_to_place(shell: Shell, variant: Variant) -> str:
    """The first thing that a newcomer needs to know, for the device in their hand."""
    if shell.prompts.device.points or shell.prompts.device is Device.KEYBOARD:
        return wording(variant).pick(variant.length)
    return tr(
        "Move to one and press {button} to place it.",
        button=button_name(shell.prompts.label(Action.SELECT)),
    )


class Composer:
    """Delete and Clear share their keys with Back, so on an empty row they first try `put_away`."""

    def __init__(
        self,
        shell: Shell,
        read: Callable[[], Draft],
        write: Callable[[Draft], None],
        put_away: Callable[[], bool] = lambda: False,
    ) -> None:
        self._shell, self._read, self._write, self._put_away = shell, read, write, put_away
        self.motion = DraftMotion()

    def pick(self, symbol: str) -> None:
        draft = self._read()
        draft.variant.require_symbol(symbol)
        self.put(draft.next_slot(), symbol)

    def put(self, slot: int, symbol: str) -> None:
        draft = self._read().put(slot, symbol)
        self._write(draft)
        self.motion.placed[slot] = self._shell.clock.now
        self._shell.output.play(place_sound(symbol))
        self._shell.output.say(slot_words(draft, slot), brief=symbol_name(draft.variant, symbol))

    def fill(self, code: Code) -> None:
        self._write(self._read().copy_of(code))
        self.motion.placed = {
            slot: self._shell.clock.now + slot * _STAGGER for slot in range(len(code))
        }
        self._shell.output.play(Sound.PRESS)

    def tap(self, slot: int) -> None:
        draft = self._read().tapped(slot)
        if self._read().slots[slot] == GAP:
            self._write(draft)
            self._shell.output.play(Sound.MOVE)
            self._shell.output.say(tr("Slot {slot} will be filled next.", slot=slot + 1))
        else:
            self._empty(draft, slot_words(draft, slot))

    def delete(self) -> None:
        if self._read().symbols or not self._put_away():
            self.tap(self._read().last_slot())

    def clear(self) -> None:
        if self._read().symbols or not self._put_away():
            self._empty(self._read().cleared(), tr("The row is empty."))

    def _empty(self, draft: Draft, said: str) -> None:
        for slot, (old, new) in enumerate(zip(self._read().slots, draft.slots, strict=True)):
            if new == GAP != old:
                self.motion.popped[slot] = (old, self._shell.clock.now)
        self._write(draft)
        self._shell.output.play(Sound.CLEAR)
        self._shell.output.say(said)

    def shake(self, reason: str) -> None:
        self.motion.refused = self._shell.clock.now
        self._shell.rumble(0.4)
        self._shell.output.play(Sound.REFUSE)
        self._shell.output.say(reason)

    def next_row(self) -> None:
        self.motion = DraftMotion()

    def row(self, number: int | None = None, ghost: str = "") -> Node:
        commands = SlotCommands(self.tap, self.put)
        return DraftRow(self._read(), self.motion, commands, number, ghost=ghost)

    def answer_row(self) -> Node:
        return DraftRow(
            self._read(), self.motion, SlotCommands(self.tap, self.put), None, answer=True
        )

    def palette(self, height: float, lit: str = "") -> Node:
        draft = self._read()
        make = partial(Palette, draft, self.pick, height, lit=lit)
        return Cached(
            (self, draft.variant, draft.notes.crossed, draft.notes.ringed, height, lit), make
        )

    def delete_button(self) -> Node:
        return Button("delete", tr("Delete"), self.delete, Action.DELETE).grown()

    def clear_button(self) -> Node:
        return Button("clear", tr("Clear"), self.clear, Action.CLEAR).grown()
