"""The first thing that a guess, whole or half made, contradicts."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from game.rules.draft import GAP
from game.rules.evidence import Evidence, fitting
from game.rules.feedback import Clue, feedback
from game.rules.space import space
from game.rules.variant import Code


class Clash(Enum):
    TRIED = auto()
    """The guess is that very row."""
    OTHER_PINS = auto()
    """Were the guess the code, the row would have shown `Misfit.clue`."""
    ALONE = auto()
    """No way of filling the gaps fits the row."""
    TOGETHER = auto()
    """Some ways fit the row, but none fits the rows before it too."""
    PLAQUE = auto()
    """A plaque would be false."""
    LIARS = auto()
    """Two rows would both be lying, where only one may."""


@dataclass(frozen=True)
class Misfit:
    rows: tuple[int, ...]
    clash: Clash
    clue: Clue | None = None


def _of_a_code(evidence: Evidence, code: Code) -> Misfit | None:
    broken = [index for index, row in enumerate(evidence.rows) if not row.fits(code)]
    if evidence.lying:
        return Misfit(tuple(broken[:2]), Clash.LIARS) if len(broken) > 1 else None
    if not broken:
        return None
    row = evidence.rows[broken[0]]
    if code == row.guess:
        return Misfit((broken[0],), Clash.TRIED)
    return Misfit((broken[0],), Clash.OTHER_PINS, feedback(code, row.guess).under(row.clue.veil))


def misfit(evidence: Evidence, slots: str) -> Misfit | None:
    """None if the slots, with any gaps filled in some way, can be the code.

    Where a row lies, only a whole guess is judged.
    """
    variant, rows = evidence.variant, evidence.rows
    if not slots.strip(GAP):
        return None
    table = space(variant)
    fillings = table.everything
    for slot, symbol in zip(table.at, slots, strict=True):
        if symbol != GAP:
            fillings &= slot[symbol]
    if not fillings & Evidence(variant, (), evidence.plaques).fitting():
        return Misfit((), Clash.PLAQUE)
    if GAP not in slots:
        return _of_a_code(evidence, slots)
    if evidence.lying:
        return None
    for index, row in enumerate(rows):
        if not fillings & fitting(variant, row):
            return Misfit((index,), Clash.ALONE)
    for index in range(len(rows)):
        if not fillings & replace(evidence, rows=rows[: index + 1]).fitting():
            return Misfit((index,), Clash.TOGETHER)
    return None
