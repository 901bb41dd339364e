"""How many codes are still possible, and what the marks of a clue mean."""

import math
from collections.abc import Sequence

from pygame import Surface

from game.rules.variant import Variant
from game.ui.art.pieces import clue_shape, pin
from game.ui.layout import Box, Column, Flow, Node
from game.ui.motion import NEVER
from game.ui.style import SMALL, Style
from game.ui.text import CountUp, Text, caption
from game.ui.widgets import Meter, Picture

_AFTER_PINS = 0.3
_PIN_MEANINGS = ("right symbol, right place", "right symbol, wrong place")
_SHAPE_MEANINGS = ("right digit, right place", "right digit, wrong place", "not in the number")


def share_left(count: int, total: int) -> float:
    """On a log scale, since each good guess divides the count."""
    return math.log(count + 1) / math.log(total + 1)


def counter(counts: Sequence[int], checked: float = NEVER, *, brief: bool = False) -> Node:
    """`counts` has the number of codes before the first row and after each."""
    before, now = counts[max(0, len(counts) - 2)], counts[-1]
    start = checked + _AFTER_PINS
    line = Flow(
        CountUp((before, now), start, 22, "good"),
        Text("code still possible" if now == 1 else "codes still possible", 15).grown(),
        caption(f"was {before:,}") if len(counts) > 1 and not brief else None,
        gap=7,
    )
    bar = Meter(share_left(now, counts[0]), since=(share_left(before, counts[0]), start))
    return Box(Column(line, bar, gap=2), pad=(4, 0))


def clue_mark(variant: Variant, kind: int, size: float) -> Node:
    """A solid or hollow pin, or a square, diamond or circle."""

    def draw(style: Style, px: int) -> Surface:
        if variant.digits:
            return clue_shape(kind, px, style.theme)
        return pin(px, style.theme.text, kind == 0)

    return Picture(draw, size)


def legend(variant: Variant, size: float = SMALL) -> Node:
    meanings = _SHAPE_MEANINGS if variant.digits else _PIN_MEANINGS
    return Column(
        *(
            Flow(clue_mark(variant, kind, size + 1), Text(meaning, size, "dim").grown())
            for kind, meaning in enumerate(meanings)
        ),
        gap=size / 7,
        align=0.5,
    )
