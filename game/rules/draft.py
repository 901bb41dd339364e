"""The row being built, and a player's notes about it."""

from dataclasses import dataclass, field, replace
from typing import Self

from game.rules.notes import ABSENT, PRESENT, Notes
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import Code, Variant

GAP = "."


@dataclass(frozen=True)
class Draft:
    """`slots` has a symbol or GAP for each slot.

    `chosen` is the empty slot that the player wants filled next. `what_if` is a copy of the notes
    for trying an idea on, until it is kept or thrown away. Where a door has two codes, the notes
    are about the `twin` or the first, and those about the other are kept `aside`.
    """

    variant: Variant
    slots: str
    notes: Notes = field(default_factory=Notes)
    what_if: Notes | None = None
    chosen: int | None = None
    twin: bool = False
    aside: Notes = field(default_factory=Notes)

    @classmethod
    def empty(cls, variant: Variant) -> Self:
        return cls(variant, GAP * variant.length)

    @property
    def symbols(self) -> str:
        return self.slots.replace(GAP, "")

    @property
    def noted(self) -> bool:
        return bool(self.notes or self.what_if or self.aside)

    @property
    def top_notes(self) -> Notes:
        """The notes that are on show, and that marks go into."""
        return self.notes if self.what_if is None else self.what_if

    def marked(self, notes: Notes) -> Self:
        """With other `top_notes`."""
        return replace(self, notes=notes) if self.what_if is None else replace(self, what_if=notes)

    def about(self, twin: bool) -> Self:
        """With the notes on one of two codes in hand. What was only supposed is dropped."""
        if twin == self.twin:
            return self
        return replace(self, notes=self.aside, aside=self.notes, what_if=None, twin=twin)

    def next_slot(self) -> int:
        """The chosen slot, or else the leftmost empty one."""
        if GAP not in self.slots:
            raise RefusalError(Reason.ROW_FULL)
        return self.slots.index(GAP) if self.chosen is None else self.chosen

    def tapped(self, slot: int) -> Self:
        """A filled slot is emptied; an empty one becomes the next to be filled."""
        return replace(self, chosen=slot) if self.slots[slot] == GAP else self.without(slot)

    def put(self, slot: int, symbol: str) -> Self:
        self.variant.require_symbol(symbol)
        draft = replace(
            self, slots=self.slots[:slot] + symbol + self.slots[slot + 1 :], chosen=None
        )
        self.variant.require_distinct(draft.symbols)
        return draft

    def last_slot(self) -> int:
        """The rightmost filled slot."""
        if not self.symbols:
            raise RefusalError(Reason.ROW_EMPTY)
        return len(self.slots.rstrip(GAP)) - 1

    def without(self, slot: int) -> Self:
        slots = self.slots[:slot] + GAP + self.slots[slot + 1 :]
        return replace(self, slots=slots, chosen=None)

    def cleared(self) -> Self:
        self.last_slot()
        return replace(self, slots=GAP * self.variant.length, chosen=None)

    def code(self) -> Code:
        if GAP in self.slots:
            raise RefusalError(Reason.ROW_HAS_GAP)
        return self.slots

    def next_row(self) -> Self:
        """What is left after a check: the notes, with each sure symbol already in its slot."""
        slots = ""
        for ticked in map(self.notes.ticked, range(len(self.slots))):
            clear = len(ticked) == 1 and (self.variant.repeats or ticked not in slots)
            slots += ticked if clear else GAP
        return replace(self, slots=slots, chosen=None)

    def copy_of(self, guess: Code) -> Self:
        return replace(self, slots=guess, chosen=None)

    def cycle_note(self, symbol: str) -> Self:
        """Cross a symbol out, then ring it, then leave it unmarked."""
        self.variant.require_symbol(symbol)
        return self.marked(self.top_notes.cycled(symbol, ABSENT, PRESENT))
