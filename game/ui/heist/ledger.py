"""Where a run's guesses went: a line for each door, with a bead for each guess."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from game.rules.heist.break_in import BreakIn
from game.rules.heist.progress import Progress
from game.rules.heist.waste import costliest, guesses_saved
from game.text import formats, heist
from game.text.locks import lock_name
from game.text.translation import tr
from game.ui.art.pieces import pin, socket
from game.ui.board.lock_looks import lock_emblem
from game.ui.board.marks import badge
from game.ui.core import Box, Column, Flow, LeftToRight, Line, Node, Page
from game.ui.heist.tools import swag, tool_picture
from game.ui.paint import Style, centred
from game.ui.widgets import Heading, Key, Picture, Strip, caption, glyph, label

_FEWEST_PLACES = 8


def _bead(style: Style, size: int, spent: bool, usual: bool) -> Surface:
    theme = style.theme
    if not spent:
        return socket(size * 2 // 3, theme)
    return pin(size, theme, True) if usual else badge("cross", size * 9 // 10, theme.bad, theme.row)


def _length(break_in: BreakIn) -> int:
    return break_in.fee + break_in.spent + guesses_saved(break_in)


class _Beads(Node):
    """A guess beyond the usual is crossed, and one that was saved leaves its socket empty.

    Those that paid for the big sack come first, as little sacks.
    """

    grow = 1.0

    def __init__(self, break_in: BreakIn, places: int) -> None:
        self._break_in, self._places = break_in, places

    def least(self, style: Style) -> int:
        return style.px(96)

    def height(self, style: Style, width: int) -> int:
        return style.px(20)

    def place(self, page: Page, rect: Rect) -> None:
        break_in = self._break_in
        pitch = max(4, min(rect.w // self._places, page.style.px(28), rect.h))
        beads = [swag(pitch, page.style.theme) for _ in range(break_in.fee)]
        for index in range(break_in.spent + guesses_saved(break_in)):
            beads.append(_bead(page.style, pitch, index < break_in.spent, index < break_in.usual))
        for index, bead in enumerate(beads):
            page.draw(centred(bead, (rect.x + index * pitch + pitch // 2, rect.centery)))


def _key(text: str, *, spent: bool, usual: bool) -> Node:
    picture = Picture(lambda style, px: _bead(style, px, spent, usual), 16)
    return Line(picture, caption(text), gap=4)


def door_lines(run: Progress) -> list[Node]:
    places = max([_FEWEST_PLACES, *map(_length, run.break_ins)])

    def line(number: int, break_in: BreakIn) -> Node:
        loot = Heading(formats.number(break_in.loot), 17, "accent", 1)
        return Flow(
            Line(label(formats.number(number)), lock_emblem(break_in.job.lock, 26), gap=6),
            Box(Heading(lock_name(break_in.job.lock), 15), least=(72, 0)),
            LeftToRight(_Beads(break_in, places)),
            Box(Line(*(tool_picture(tool, 24) for tool in break_in.tools), gap=0), least=(26, 0)),
            Box(loot if break_in.cracked else glyph("lock", 22, "bad"), least=(52, 0)),
            gap=6,
        )

    return [line(number, break_in) for number, break_in in enumerate(run.break_ins, 1)]


def ledger(style: Style, run: Progress, look: Callable[[BreakIn], None]) -> Node:
    """Pressing a door's line calls `look`. The door that cost most is lit."""
    lines: list[Node] = []
    for door, (break_in, content) in enumerate(zip(run.break_ins, door_lines(run), strict=True)):
        key = Key(
            f"door-{door}",
            heist.break_in_words(door + 1, break_in),
            partial(look, break_in),
            content,
        )
        key.chosen = door == costliest(run)
        lines.append(key)
    for door in range(len(run.break_ins), 0 if style.large_text else run.doors):
        shut = Line(label(formats.number(door + 1)), glyph("lock", 20, "dim"), gap=9)
        lines.append(Strip(shut))
    legend = Flow(
        # Translators: the key to a chart of the guesses that each door took.
        _key(tr("guess used"), spent=True, usual=True),
        _key(tr("more than usual"), spent=True, usual=False),
        _key(tr("guess saved"), spent=False, usual=True),
        gap=12,
        align=0.5,
    )
    return Column(*(Box(line, most=(1e4, 76)).grown() for line in lines), legend, gap=3, align=0.5)
