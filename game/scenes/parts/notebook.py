"""Keeping notes on a board: pens, undo, wipe and What if?, with their sound and speech."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import Any

from game.input.actions import Action, Device
from game.rules.draft import Draft
from game.rules.notes import ABSENT, MANY, PRESENT, Bounds, Notes
from game.scenes.framework import Scene
from game.system.audio import Sound
from game.text import formats
from game.text.buttons import button_name
from game.text.notes import notes_words, place_words, suspect_words
from game.text.refusals import DeclinedError
from game.text.translation import tr, trc
from game.ui.board.marks import Marks, Place
from game.ui.board.pads import Marker, Pads, cell_id
from game.ui.core import Column, Command, Node
from game.ui.widgets import Button, cycled

_MOST_UNDOS = 200


class Pen(Enum):
    """The counts that it gives a symbol, press by press. In a slot, all but TICK cross out."""

    CROSS = (ABSENT,)
    TICK = (PRESENT,)
    FEW = ((0, 1), (1, 1), (0, 2))
    SEVERAL = ((2, MANY), (2, 2), (3, MANY))


class Notebook:
    """A mouse or a large enough touch marks at any time. While it is `open`, so does the focus."""

    def __init__(
        self,
        scene: Scene[Any],
        read: Callable[[], Draft],
        write: Callable[[Draft], None],
        toggle: Command,
    ) -> None:
        self._scene, self._output = scene, scene.output
        self._read, self._write, self._toggle = read, write, toggle
        self.undos: list[tuple[Notes, Notes | None]] = []
        self._pen, self._home, self._last = Pen.CROSS, "", cell_id(0, "1")
        self._laying = True
        self.open = False

    @property
    def draft(self) -> Draft:
        return self._read()

    @property
    def _notes(self) -> Notes:
        return self._read().top_notes

    @property
    def supposing(self) -> bool:
        return self._read().what_if is not None

    def set_open(self, opening: bool) -> None:
        """The focus goes back to where it was last, on either side."""
        if opening == self.open:
            return
        view, self.open, self._pen = self._scene.interaction, opening, Pen.CROSS
        self._scene.enter_checks = not opening
        if opening:
            self._home, view.focus = view.focus, self._last
        else:
            view.focus = self._home

    def forget(self) -> None:
        """For when the notes are those of another code."""
        self.undos.clear()
        self.set_open(False)

    def words(self) -> str:
        draft = self._read()
        if draft.what_if is None:
            return notes_words(draft.variant, draft.notes)
        return formats.sentences(
            [
                tr("What if? These marks are only an idea."),
                notes_words(draft.variant, draft.what_if),
            ]
        )

    def help(self) -> str:
        if self._pen is Pen.FEW:
            return tr("In the bottom line, press once for “at most 1”, twice for “exactly 1”.")
        if self._pen is Pen.SEVERAL:
            return tr("In the bottom line, press once for “2 or more”, twice for “exactly 2”.")
        if self._pen is Pen.TICK:
            return tr("Press to tick what you are sure of.")
        if self.supposing:
            return tr("Try out an idea. Then keep its marks, or drop them.")
        prompts = self._scene.shell.prompts
        if prompts.device is Device.TOUCH:
            return tr("Tap or drag to cross out.")
        if prompts.device is Device.MOUSE:
            return tr("Click or drag to cross out. Right-click to tick.")
        cross, tick = (button_name(prompts.label(each)) for each in (Action.SELECT, Action.CHECK))
        return tr("{cross} crosses out.\n{tick} ticks.", cross=cross, tick=tick)

    def change(self, draft: Draft) -> None:
        """Change the notes in a way that can be undone."""
        if draft != (old := self._read()):
            self._write(draft)
            self.undos = [*self.undos[-_MOST_UNDOS:], (old.notes, old.what_if)]

    def _with(self, pen: Pen, place: Place) -> Notes:
        (slot, symbol), notes = place, self._notes
        if slot is not None:
            return (notes.tick if pen is Pen.TICK else notes.bar)((slot, symbol))
        bounds: tuple[Bounds, ...] = pen.value
        if {notes.bounds(symbol), bounds[0]} == {PRESENT, (0, 1)}:
            return notes.counted(symbol, (1, 1))
        return notes.cycled(symbol, *bounds)

    def _bears(self, pen: Pen, place: Place) -> bool:
        (slot, symbol), notes = place, self._notes
        if slot is None:
            return notes.bounds(symbol) in pen.value
        return (slot, symbol) in (notes.sure if pen is Pen.TICK else notes.barred)

    def _mark(self, pen: Pen, place: Place) -> None:
        self.change(self._read().marked(self._with(pen, place)))
        self._laying, self._last = self._bears(pen, place), cell_id(*place)
        if self.open:
            self._scene.interaction.focus = self._last
        self._marked(place)

    def _sweep(self, place: Place) -> None:
        """A drag lays marks or rubs them out, as its first cell did, and is undone as one."""
        if self._bears(self._pen, place) != self._laying:
            self._write(self._read().marked(self._with(self._pen, place)))
            self._marked(place)

    def _marked(self, place: Place) -> None:
        self._output.play(Sound.PRESS if self._laying else Sound.CLEAR)
        self._output.say(place_words(self._read().variant, self._notes, place))

    def enter(self, symbol: str) -> None:
        """A digit key marks its symbol in the pad that has the focus, or had it last."""
        variant = self._read().variant
        variant.require_symbol(symbol)
        slots = {
            cell_id(slot, each): slot
            for slot in (*range(variant.length), None)
            for each in variant.alphabet
        }
        self._mark(self._pen, (slots.get(self._scene.interaction.focus, slots[self._last]), symbol))

    def _steers(self, place: Place) -> dict[Action, Command]:
        """Check ticks, Clear changes the pen, and Tab goes a whole pad at a time."""
        slot, symbol = place
        slots = (*range(self._read().variant.length), None)
        stops = [*(cell_id(each, symbol) for each in slots), "pen-cross"]
        here = slots.index(slot)
        return {
            Action.CHECK: partial(self._mark, Pen.TICK, place),
            Action.CLEAR: lambda: self._take(cycled(self._pens(), self._pen, 1)),
            Action.NEXT: partial(self._go, stops[here + 1]),
            Action.PREVIOUS: partial(self._go, stops[here - 1]),
        }

    def _go(self, control: str) -> None:
        self._scene.interaction.focus = control
        self._output.play(Sound.MOVE)

    def _pens(self) -> list[Pen]:
        return list(Pen) if self._read().variant.repeats else [Pen.CROSS, Pen.TICK]

    def _take(self, pen: Pen) -> None:
        self._pen = pen
        self._output.say(self.help())

    def stamp(self, row: int) -> None:
        self.change(self._read().marked(self._notes.stamped(row)))
        self._output.play(Sound.STAMP_SQUARE)
        self._output.say(suspect_words(self._notes.suspect))

    def undo(self) -> None:
        if not self.undos:
            raise DeclinedError(tr("There is no mark to undo."))
        notes, what_if = self.undos.pop()
        self._write(replace(self._read(), notes=notes, what_if=what_if))
        self._output.play(Sound.CLEAR)
        self._output.say(formats.sentences([tr("Undone."), self.words()]))

    def _wipe(self) -> None:
        if not self._notes:
            raise DeclinedError(tr("Nothing is marked."))
        self.change(self._read().marked(Notes()))
        self._output.play(Sound.CLEAR)
        self._output.show(tr("Cleared. Undo brings the marks back."))

    def _suppose(self) -> None:
        self.change(replace(self._read(), what_if=self._notes))
        self._output.say(tr("Try out an idea. Then keep its marks, or drop them."))

    def _keep(self) -> None:
        self.change(replace(self._read(), notes=self._notes, what_if=None))
        self._output.say(tr("Kept. Those marks are now in your notes."))

    def _drop(self) -> None:
        self.change(replace(self._read(), what_if=None))
        self._output.play(Sound.CLEAR)
        self._output.say(tr("Dropped. Your notes are as they were."))

    def pads(self) -> Pads:
        draft = self._read()
        marker = Marker(
            lambda place: self._mark(self._pen, place),
            partial(self._mark, Pen.TICK),
            self._sweep,
            self._steers,
            self._toggle,
            self.open,
        )
        settled = draft.notes if self.supposing else None
        return Pads(draft.variant, self._notes, settled, None, Marks(ink="accent"), marker)

    def pens(self) -> list[Node]:
        looks = {
            Pen.CROSS: ("", "cross", tr("Pen: cross out")),
            Pen.TICK: ("", "tick", tr("Pen: tick")),
            Pen.FEW: (formats.code("0-1"), "", tr("Pen: at most 1")),
            Pen.SEVERAL: (formats.code("2+"), "", tr("Pen: 2 or more")),
        }
        return [
            Button(
                f"pen-{pen.name.lower()}",
                looks[pen][0],
                partial(self._take, pen),
                icon=looks[pen][1],
                spoken=looks[pen][2],
                chosen=pen is self._pen,
            ).grown()
            for pen in self._pens()
        ]

    def tools(self) -> list[Node]:
        """Drop takes the place of What if?, so that a doubled press keeps nothing."""
        undo = Button("note-undo", tr("Undo"), self.undo)
        if self.supposing:
            # Translators: keep or drop the marks that were made while supposing something.
            first = Button("what-if", trc("notes", "Drop"), self._drop, chosen=True)
            last = Button("note-wipe", trc("notes", "Keep"), self._keep, chosen=True)
        else:
            first = Button("what-if", trc("notes", "What if?"), self._suppose)
            last = Button("note-wipe", tr("Clear notes"), self._wipe)
        return [tool.grown() for tool in (first, undo, last)]

    def corner(self) -> Node:
        return Column(*self.tools(), gap=2)
