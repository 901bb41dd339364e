"""What to light on a tray for a step of reasoning."""

from collections.abc import Sequence

from game.rules.feedback import Row
from game.solver.reasoning.steps import Step
from game.ui.board.marks import Marks


def step_marks(rows: Sequence[Row], step: Step) -> Marks:
    pins = {(seen.row, pin) for seen in step.evidence for pin in seen.pins}
    pegs = {(seen.row, slot) for seen in step.evidence for slot in seen.pegs}
    return Marks(frozenset(step.rows), frozenset(pegs), frozenset(pins))
