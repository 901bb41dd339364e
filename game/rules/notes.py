"""What a player has marked about a code. No mark ever changes another."""

from dataclasses import dataclass, replace
from typing import Self

Cell = tuple[int, str]
"""A slot and a symbol."""
Bounds = tuple[int, int]
"""The least and the most times that a symbol is in the code."""

MANY = 9
"""As the most times: no limit is known."""
UNCOUNTED: Bounds = (0, MANY)
ABSENT: Bounds = (0, 0)
PRESENT: Bounds = (1, MANY)


@dataclass(frozen=True)
class Notes:
    """`barred` and `sure` cells are marked as out of and in their slot.

    `suspect` is the row that is stamped as the liar.
    """

    barred: frozenset[Cell] = frozenset()
    sure: frozenset[Cell] = frozenset()
    counts: frozenset[tuple[str, Bounds]] = frozenset()
    suspect: int | None = None

    def __bool__(self) -> bool:
        return self != Notes()

    def bounds(self, symbol: str) -> Bounds:
        return dict(self.counts).get(symbol, UNCOUNTED)

    @property
    def crossed(self) -> str:
        """The symbols that are marked as out of the code."""
        return "".join(sorted(symbol for symbol, (_, most) in self.counts if not most))

    @property
    def ringed(self) -> str:
        """The symbols that are marked as in the code."""
        return "".join(sorted(symbol for symbol, (least, _) in self.counts if least))

    def ticked(self, slot: int) -> str:
        return "".join(sorted(symbol for at, symbol in self.sure if at == slot))

    def allows(self, slot: int, symbol: str) -> bool:
        if ticked := self.ticked(slot):
            return symbol in ticked
        return (slot, symbol) not in self.barred and symbol not in self.crossed

    def options(self, slot: int, alphabet: str) -> str:
        return "".join(symbol for symbol in alphabet if self.allows(slot, symbol))

    def bar(self, cell: Cell) -> Self:
        """Cross a symbol out of a slot, or rub that cross out."""
        return replace(self, barred=self.barred ^ {cell}, sure=self.sure - {cell})

    def tick(self, cell: Cell) -> Self:
        """Be sure of a symbol in a slot, or rub that tick out."""
        return replace(self, sure=self.sure ^ {cell}, barred=self.barred - {cell})

    def counted(self, symbol: str, bounds: Bounds) -> Self:
        counts = {**dict(self.counts), symbol: bounds}.items()
        return replace(self, counts=frozenset(each for each in counts if each[1] != UNCOUNTED))

    def cycled(self, symbol: str, *choices: Bounds) -> Self:
        """Give a symbol the next of these counts. After the last it has none."""
        bounds, order = self.bounds(symbol), (*choices, UNCOUNTED)
        return self.counted(symbol, order[choices.index(bounds) + 1 if bounds in choices else 0])

    def stamped(self, row: int) -> Self:
        """Suspect a row of lying, or take its stamp off."""
        return replace(self, suspect=None if row == self.suspect else row)
