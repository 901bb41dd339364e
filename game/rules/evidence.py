"""All that a player has been told about a code, and the sets of codes that fit it."""

from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from operator import and_
from typing import Self

from game.rules.bits import at_least, exactly
from game.rules.feedback import Row
from game.rules.plaque import Plaque
from game.rules.space import space
from game.rules.variant import Variant


@lru_cache(maxsize=64)
def fitting(variant: Variant, row: Row) -> int:
    """The set of the variant's `space` that fits one row."""
    return space(variant).fitting(row)


@dataclass(frozen=True)
class Evidence:
    variant: Variant
    rows: tuple[Row, ...] = ()
    plaques: tuple[Plaque, ...] = ()
    lying: bool = False
    """It is known that exactly one row shows wrong pins."""

    def with_row(self, row: Row) -> Self:
        return replace(self, rows=(*self.rows, row))

    def with_plaque(self, plaque: Plaque) -> Self:
        return replace(self, plaques=(*self.plaques, plaque))

    def fitting(self) -> int:
        """The set that fits every plaque, and every row that is true."""
        if self.lying:
            return self.fitting_with_one_lie()
        book = space(self.variant)
        stated = (plaque.fitting(book) for plaque in self.plaques)
        shown = (fitting(self.variant, row) for row in self.rows)
        return reduce(and_, (*stated, *shown), book.everything)

    def fitting_with_one_lie(self) -> int:
        """The set that fits every plaque, and every row but exactly one."""
        codes = replace(self, rows=(), lying=False).fitting()
        broken = at_least((~fitting(self.variant, row) for row in self.rows), codes)
        return exactly(broken)[1] if self.rows else 0
