"""A lock on a board: its rule in a line, its picture, and the card that introduces it."""

from game.rules.evidence import Evidence
from game.text.lock_story import example, lying_row
from game.text.locks import lock_name, lock_rule
from game.text.translation import tr
from game.ui.art.emblems import emblem
from game.ui.board.marks import Marks
from game.ui.board.plaque import plaque_lines
from game.ui.board.rows import guess_rows
from game.ui.core import Box, Column, Line, Node, Zoom
from game.ui.widgets import Heading, Panel, Picture, Text, caption, label


def lock_emblem(lock: str, size: float, most: float = 0) -> Node:
    return Picture(lambda style, px: emblem(lock, px, style.theme), size, most=most)


def rule_line(lock: str) -> Node:
    """It stands over the rows for as long as the lock is played."""
    rule = Text(lock_rule(lock), 15, "accent")
    return Box(Line(lock_emblem(lock, 22, 30), rule.grown(), gap=7), pad=(4, 0)).grown(0.6)


def lock_card(evidence: Evidence) -> Node:
    """For a lock that is met for the first time. A made-up plaque would mislead."""
    lock = evidence.variant.lock
    name = Column(label(tr("New lock")), Heading(lock_name(lock), 24, "accent"), gap=0)
    shown = example(lock)
    stated = plaque_lines(evidence.variant, evidence.plaques[: len(shown.evidence.plaques)])
    rows = guess_rows(
        shown.evidence.variant, shown.evidence.rows, marks=Marks(suspect=lying_row(shown))
    )
    lanes = [Box(line, least=(0, 34), most=(380, 64)).grown() for line in stated or rows]
    content = Column(
        Line(lock_emblem(lock, 44), name, align=0.5),
        Text(lock_rule(lock), 17, align=0.5),
        None if stated else caption(tr("For example:"), 0.5),
        Box(Column(*lanes, gap=4), most=(1e4, 68 * len(lanes))).grown(),
        gap=3,
        align=0.5,
    )
    return Panel(Zoom(content, 1.3), (10, 6), "accent").grown()
