"""How many codes are still possible, and what the marks of a clue mean."""

from collections.abc import Sequence

from pygame import Surface

from game.rules.variant import Variant
from game.text.board import clue_meanings, mark_meanings
from game.text.translation import trn
from game.ui.art.pieces import clue_shape, pin
from game.ui.board.clues import pin_delay
from game.ui.core import Adaptive, Column, Flow, Line, Node
from game.ui.paint import NEVER, SMALL, Style
from game.ui.vault import SWEEP
from game.ui.widgets import CountUp, Display, Glow, Panel, Picture, Text


def after_pins(length: int) -> float:
    """When the counter starts to roll. It waits for every hole, so its timing tells nothing."""
    return pin_delay(length - 1)


def counter(
    counts: Sequence[int],
    checked: float = NEVER,
    *,
    brief: bool = False,
    key: Variant | None = None,
) -> Node:
    """`counts` has the number of codes before the first row and after each.

    With a `key`, it says what that game's pins mean too, where there is room.
    """
    before, now = counts[max(0, len(counts) - 2)], counts[-1]
    count = Glow(
        CountUp((before, now), checked + after_pins(key.length if key else 3), 26, "good", SWEEP)
    )
    words = (
        trn("code left", "codes left", now)
        if brief
        else trn("code still possible", "codes still possible", now)
    )
    line = Line(count, Text(words, 15).grown(), gap=7)
    display = Display(line, pad=(12, 4))
    return _Keyed(display, key) if key else display


class _Keyed(Adaptive):
    """The key is on a plate of its own, so that by day its pins are as dark as the tray's."""

    def __init__(self, line: Node, variant: Variant) -> None:
        self._line, self._key = line, Panel(legend(variant, brief=True), (10, 3))
        self._both = Line(line.grown(), self._key, gap=5)

    def choice(self, style: Style, width: int) -> Node:
        wanted = self._line.least(style) + self._key.natural(style) + style.px(24)
        return self._both if wanted <= width and not style.large_text else self._line


def clue_mark(variant: Variant, kind: int, size: float) -> Node:
    """A solid or hollow pin, or a square, diamond or circle."""

    def draw(style: Style, px: int) -> Surface:
        if variant.shapes:
            return clue_shape(kind, px, style.theme)
        return pin(px, style.theme, kind == 0)

    return Picture(draw, size)


def key_line(variant: Variant) -> Node:
    """The legend for large text, in as little height as it can have."""
    meanings = (
        Line(clue_mark(variant, kind, 22), Text(meaning, SMALL, "dim"), gap=4)
        for kind, meaning in enumerate(mark_meanings(variant))
    )
    return Panel(Flow(*meanings, gap=8, align=0.5), (6, 1))


def legend(variant: Variant, size: float = SMALL, *, brief: bool = False) -> Node:
    return Column(
        *(
            Line(clue_mark(variant, kind, size + 1), Text(meaning, size, "dim").grown(), gap=5)
            for kind, meaning in enumerate(clue_meanings(variant, brief=brief))
        ),
        gap=0 if brief else size / 7,
        align=0.5,
    )
