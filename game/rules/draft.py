"""The row being built, and a player's notes about it."""

from dataclasses import dataclass, replace
from typing import Self

from game.rules.refusal import Reason, RefusalError
from game.rules.variant import Code, Variant

GAP = "."
Cell = tuple[int, str]
"""A slot and a symbol: one cell of the notes grid."""


def _toggled(symbols: str, symbol: str) -> str:
    return "".join(sorted(set(symbols) ^ {symbol}))


@dataclass(frozen=True)
class Draft:
    """`slots` has a symbol or GAP for each slot.

    `crossed` and `ringed` symbols are noted as out of and in the code; `barred` and `sure` cells
    as out of and in one slot. `chosen` is the empty slot that the player wants filled next.
    """

    variant: Variant
    slots: str
    crossed: str = ""
    ringed: str = ""
    barred: frozenset[Cell] = frozenset()
    sure: frozenset[Cell] = frozenset()
    chosen: int | None = None

    @classmethod
    def empty(cls, variant: Variant) -> Self:
        return cls(variant, GAP * variant.length)

    @property
    def symbols(self) -> str:
        return self.slots.replace(GAP, "")

    @property
    def noted(self) -> bool:
        return bool(self.crossed or self.ringed or self.barred or self.sure)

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
        sure = dict(self.sure)
        return replace(self, slots="".join(sure.get(slot, GAP) for slot in range(len(self.slots))))

    def copy_of(self, guess: Code) -> Self:
        return replace(self, slots=guess, chosen=None)

    def cycle_note(self, symbol: str) -> Self:
        """Cross a symbol out, then ring it, then leave it unmarked."""
        self.variant.require_symbol(symbol)
        marked = symbol in self.crossed + self.ringed
        return replace(
            self,
            crossed=self.crossed if symbol in self.ringed else _toggled(self.crossed, symbol),
            ringed=_toggled(self.ringed, symbol) if marked else self.ringed,
        )

    def cycle_cell(self, slot: int, symbol: str) -> Self:
        """Bar a symbol from a slot, then be sure of it there, then leave it unmarked."""
        cell = (slot, symbol)
        if cell in self.barred:
            # A slot holds one symbol, and without repeats a symbol has one slot.
            repeats = self.variant.repeats
            others = frozenset(
                (at, other)
                for at, other in self.sure
                if at != slot and (repeats or other != symbol)
            )
            return replace(self, barred=self.barred - {cell}, sure=others | {cell})
        if cell in self.sure:
            return replace(self, sure=self.sure - {cell})
        return replace(self, barred=self.barred | {cell})

    def candidates(self, slot: int) -> str:
        """The symbols that the notes leave open for a slot."""
        alphabet = self.variant.alphabet
        return "".join(symbol for symbol in alphabet if (slot, symbol) in self.sure) or "".join(
            symbol
            for symbol in alphabet
            if symbol not in self.crossed and (slot, symbol) not in self.barred
        )
