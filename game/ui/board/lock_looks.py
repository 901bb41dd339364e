"""A lock on a board: its rule in a line, its picture, and the card that introduces it."""

from game.rules.locks import LOCKS
from game.rules.variant import custom
from game.text.locks import lock_name, lock_rule
from game.text.translation import tr
from game.ui.art.emblems import emblem
from game.ui.board.marks import NO_MARKS, Marks
from game.ui.board.plaque import plaque_lines
from game.ui.board.rows import guess_rows
from game.ui.core import Box, Column, Line, Node, Zoom
from game.ui.widgets import Heading, Panel, Picture, Text, label


def lock_emblem(lock: str, size: float, most: float = 0) -> Node:
    return Picture(lambda style, px: emblem(lock, px, style.theme), size, most=most)


def rule_line(lock: str) -> Node:
    """It stands over the rows for as long as the lock is played."""
    rule = Text(lock_rule(lock), 15, "accent")
    return Box(Line(lock_emblem(lock, 22, 30), rule.grown(), gap=7), pad=(4, 0)).grown(0.6)


def lock_picture(lock: str) -> Node:
    """Two rows, as the lock itself answers them."""
    variant = custom(3, 4, repeats=True, limit=4, lock=lock)
    start = LOCKS[lock].set(variant, "132", "picture 3")
    shown = LOCKS[lock].answer(LOCKS[lock].answer(start, "124"), "332")
    rows = shown.evidence.rows
    lies = (index for index, row in enumerate(rows) if not row.fits(shown.codes[0]))
    plaques = plaque_lines(variant, shown.evidence.plaques, NO_MARKS)
    lines = guess_rows(variant, rows, marks=Marks(suspect=next(lies, None)))
    lanes = (Box(line, least=(0, 34), most=(1e4, 64)).grown() for line in [*plaques, *lines][:2])
    return Box(Column(*lanes, gap=4, align=0.5), most=(380, 136)).grown()


def lock_card(lock: str) -> Node:
    """For a lock that is met for the first time."""
    name = Column(label(tr("New lock")), Heading(lock_name(lock), 24, "accent"), gap=0)
    words = Column(
        Line(lock_emblem(lock, 44), name, align=0.5), Text(lock_rule(lock), 17, align=0.5), gap=4
    )
    return Panel(
        Zoom(Column(words, lock_picture(lock), gap=6, align=0.5), 1.3), 10, "accent"
    ).grown()
