"""A finished game's rows, beside what its lock kept back or where its code had moved to."""

from collections.abc import Sequence
from itertools import pairwise

from game.play.reading import read
from game.rules.locks.lock import Mechanism
from game.text import formats
from game.text.lock_story import kept_back, lying_row
from game.text.translation import trc
from game.ui.board.plaque import plaque_lines
from game.ui.board.rows import CodeView, SecretRow, guess_rows
from game.ui.core import Box, Column, LeftToRight, Line, Node, Space
from game.ui.paint import Style
from game.ui.widgets import Heading, Panel, Strip, label

_TALLEST = 70


def story_tray(style: Style, positions: Sequence[Mechanism]) -> Node:
    end, counts = positions[-1], read(positions).counts
    variant, rows = end.evidence.variant, end.evidence.rows
    size = 30 if style.roomy else 22
    behind = {
        index: CodeView(variant, "", size + 16, clue) for index, clue in kept_back(end).items()
    }
    # Translators: the heading over the pins that a row should have shown.
    heading = trc("pins", "True")
    if len({position.codes for position in positions}) > 1:
        moves = enumerate(pairwise(position.codes[0] for position in positions))
        behind = {row: CodeView(variant, new, size) for row, (old, new) in moves if new != old}
        # Translators: the heading over the code that a dodging lock changed to.
        heading = trc("what a lock changed to", "New code")
    # Translators: the heading over how many codes were still possible after each row.
    headings = label(heading, 0.5), label(trc("how many codes are left", "Codes"), 0.5)
    figures = [
        Heading(" | ".join(map(formats.number, each)), 16, "good", 0.5) for each in counts[1:]
    ]

    def width(*nodes: Node) -> float:
        return max(node.least(style) for node in nodes) / style.unit + 12

    aside = width(headings[0], *behind.values())
    ends = max(node.natural(style) for node in (headings[1], *figures)) / style.unit + 6

    def line(lane: Node, middle: Node | None = None, last: Node | None = None) -> Node:
        kept = Box(middle or Space(), least=(aside, 0), most=(aside / style.text_scale, 1e4))
        parts = (kept if behind else None, Box(last or Space(), least=(ends, 0)))
        return Box(Line(lane.grown(), *parts, gap=4), most=(1e4, _TALLEST)).grown()

    secrets = [line(SecretRow(variant, code)) for code in end.codes if end.shut]
    lines = [
        line(lane, Strip(behind[index], pad=4) if index in behind else None, figures[index])
        for index, lane in enumerate(guess_rows(variant, rows, lit=lying_row(end), ink="bad"))
    ]
    stated = [Box(each, most=(1e4, 44)) for each in plaque_lines(variant, end.evidence.plaques)]
    table = Column(*secrets, *stated, line(Space(), *headings).grown(0), *lines, gap=3, align=0.5)
    return Panel(
        Box(LeftToRight(table), most=(1e4, (_TALLEST + 3) * len(table.children))),
        (15, 11) if style.roomy else 6,
    ).grown()
