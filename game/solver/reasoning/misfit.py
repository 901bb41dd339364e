"""The first row that a guess, whole or half made, contradicts."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.rules.draft import GAP
from game.rules.evidence import fitting
from game.rules.feedback import Clue, Row, feedback
from game.rules.space import space
from game.rules.variant import Variant
from game.solver.codes import narrowing


class Clash(Enum):
    TRIED = auto()
    """The guess is that very row."""
    OTHER_PINS = auto()
    """Were the guess the code, the row would have shown `Misfit.clue`."""
    ALONE = auto()
    """No way of filling the gaps fits the row."""
    TOGETHER = auto()
    """Some ways fit the row, but none fits the rows before it too."""


@dataclass(frozen=True)
class Misfit:
    row: int
    clash: Clash
    clue: Clue | None = None


def misfit(variant: Variant, rows: Sequence[Row], slots: str) -> Misfit | None:
    """None if the slots, with any gaps filled in some way, can be the code."""
    if GAP not in slots:
        for index, row in enumerate(rows):
            if (clue := feedback(slots, row.guess)) != row.clue:
                return Misfit(index, Clash.TRIED if slots == row.guess else Clash.OTHER_PINS, clue)
        return None
    if not slots.strip(GAP):
        return None
    table = space(variant)
    fillings = table.everything
    for slot, symbol in zip(table.at, slots, strict=True):
        if symbol != GAP:
            fillings &= slot[symbol]
    for index, row in enumerate(rows):
        if not fillings & fitting(variant, row):
            return Misfit(index, Clash.ALONE)
    for index, codes in enumerate(narrowing(variant, rows)[1:]):
        if not fillings & codes:
            return Misfit(index, Clash.TOGETHER)
    return None
