"""The row being built, and a player's notes about it."""

from dataclasses import dataclass, replace
from typing import Self

from game.rules.refusal import Reason, RefusalError
from game.rules.variant import Code, Variant

GAP = "."


def _toggled(symbols: str, symbol: str) -> str:
    return "".join(sorted(set(symbols) ^ {symbol}))


@dataclass(frozen=True)
class Draft:
    """`slots` has a symbol or GAP for each slot. `held` slots stay filled for the next row."""

    variant: Variant
    slots: str
    held: frozenset[int] = frozenset()
    crossed: str = ""
    ringed: str = ""

    @classmethod
    def empty(cls, variant: Variant) -> Self:
        return cls(variant, GAP * variant.length)

    @property
    def symbols(self) -> str:
        return self.slots.replace(GAP, "")

    def next_slot(self) -> int:
        """The leftmost empty slot."""
        if GAP not in self.slots:
            raise RefusalError(Reason.ROW_FULL)
        return self.slots.index(GAP)

    def put(self, slot: int, symbol: str) -> Self:
        self.variant.require_symbol(symbol)
        draft = replace(self, slots=self.slots[:slot] + symbol + self.slots[slot + 1 :])
        self.variant.require_distinct(draft.symbols)
        return draft

    def last_slot(self) -> int:
        """The rightmost filled slot."""
        if not self.symbols:
            raise RefusalError(Reason.ROW_EMPTY)
        return len(self.slots.rstrip(GAP)) - 1

    def without(self, slot: int) -> Self:
        if self.slots[slot] == GAP:
            raise RefusalError(Reason.ROW_EMPTY)
        slots = self.slots[:slot] + GAP + self.slots[slot + 1 :]
        return replace(self, slots=slots, held=self.held - {slot})

    def cleared(self) -> Self:
        self.last_slot()
        return replace(self, slots=GAP * self.variant.length, held=frozenset())

    def code(self) -> Code:
        if GAP in self.slots:
            raise RefusalError(Reason.ROW_HAS_GAP)
        return self.slots

    def next_row(self) -> Self:
        """What is left after a check: the held slots and the notes."""
        kept = (symbol if slot in self.held else GAP for slot, symbol in enumerate(self.slots))
        return replace(self, slots="".join(kept))

    def copy_of(self, guess: Code) -> Self:
        held = frozenset(slot for slot in self.held if self.slots[slot] == guess[slot])
        return replace(self, slots=guess, held=held)

    def toggle_hold(self, slot: int) -> Self:
        if self.slots[slot] == GAP:
            raise RefusalError(Reason.NOTHING_TO_HOLD)
        return replace(self, held=self.held ^ {slot})

    def cycle_note(self, symbol: str) -> Self:
        """Cross a symbol out, then ring it, then leave it unmarked."""
        self.variant.require_symbol(symbol)
        marked = symbol in self.crossed + self.ringed
        return replace(
            self,
            crossed=self.crossed if symbol in self.ringed else _toggled(self.crossed, symbol),
            ringed=_toggled(self.ringed, symbol) if marked else self.ringed,
        )
