"""The pictures that teach: why each pin is earned, an example game, and a small table."""

from collections.abc import Sequence

from game.play.rounds import lesson
from game.rules.feedback import Row
from game.rules.variant import Code, Variant
from game.text.translation import tr
from game.text.tutorial import why
from game.ui.board.counter import clue_mark
from game.ui.board.pin_diagram import LINK_GAP, PinDiagram
from game.ui.board.rows import CodeView, SecretRow, guess_rows
from game.ui.core import Box, Column, Flow, Line, Node
from game.ui.paint import NEVER
from game.ui.widgets import Entrance, Heading, Strip, Text, glyph, label

_PINS = {lesson.Earned.SOLID: 0, lesson.Earned.HOLLOW: 1}


def pin_diagram(variant: Variant, secret: Code, guess: Code, start: float = NEVER) -> Node:
    return Column(
        label(tr("Secret"), 0.5),
        PinDiagram(variant, secret, guess, lesson.links(secret, guess), start),
        label(tr("Your guess"), 0.5),
        gap=6,
    ).grown()


def pin_reasons(variant: Variant, secret: Code, guess: Code, start: float = NEVER) -> Node:
    """A line for each symbol of the guess. They come in time with the diagram's links."""
    lines = []
    for slot, earned in enumerate(lesson.earnings(secret, guess)):
        mark = (
            clue_mark(variant, _PINS[earned], 22) if earned in _PINS else glyph("cross", 22, "dim")
        )
        line = Line(CodeView(variant, guess[slot], 38), mark, Text(why(earned), 17).grown(), gap=10)
        lines.append(Entrance(Strip(line).grown(), start + slot * LINK_GAP))
    return Column(*lines, gap=4)


def example(variant: Variant, secret: Code, rows: Sequence[Row], start: float = NEVER) -> Node:
    """Rows under their secret. The last clue drops in at `start`."""
    lines = [SecretRow(variant, secret), *guess_rows(variant, rows, start)]
    return Box(Column(*lines, gap=3), most=(1e4, 78 * len(lines))).grown()


def table(*lines: tuple[str, str]) -> Node:
    """Names and their values."""
    strips = (
        Strip(Flow(Text(name, 15).grown(), Heading(value, 16, "accent"))).grown()
        for name, value in lines
    )
    return Column(*strips, gap=3).grown()
