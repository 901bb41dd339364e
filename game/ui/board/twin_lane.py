"""The line over twins' rows, which names each column of pins and says whose notes are in hand."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.rules.variant import Variant
from game.text.locks import about_twin, twin_letter
from game.text.translation import tr, trn
from game.ui.board.clues import TWIN_DELAY, clue_boxes
from game.ui.board.counter import after_pins
from game.ui.board.lane import Lane
from game.ui.core import Flow, LeftToRight, Line, Node, Page
from game.ui.paint import Style
from game.ui.paint.style import TARGET
from game.ui.vault import SWEEP
from game.ui.widgets import Button, CountUp, Display, Glow, Heading, Text, glyph


def twin_counter(counts: Sequence[Sequence[int]], cracked: Sequence[bool], checked: float) -> Node:
    """A display for each of two codes."""

    def display(twin: int) -> Node:
        values = counts[max(0, len(counts) - 2)][twin], counts[-1][twin]
        count = Glow(
            CountUp(values, checked + after_pins(4) + twin * TWIN_DELAY, 24, "good", SWEEP)
        )
        words = tr("Cracked!") if cracked[twin] else trn("code left", "codes left", values[1])
        figure = glyph("tick", 22, "good") if cracked[twin] else count
        name = Heading(twin_letter(bool(twin)), 20, "accent")
        return Display(Flow(name, figure, Text(words, 15).grown(), gap=7), (10, 4)).grown()

    return LeftToRight(Line(display(0), display(1), gap=4))


class TwinLane(Lane):
    """`rule` stands over the slots. `pick` is told whether the second code's notes are wanted."""

    def __init__(
        self,
        variant: Variant,
        rule: Node,
        cracked: Sequence[bool],
        twin: bool,
        pick: Callable[[bool], None],
    ) -> None:
        super().__init__(variant)
        self._rule = rule
        self._keys = [
            Button(
                f"twin-{int(second)}",
                "" if done else twin_letter(second),
                partial(pick, second),
                icon="tick" if done else "",
                chosen=second == twin,
                spoken=about_twin(second, tr("Cracked!") if done else tr("Notes")),
            )
            for second, done in zip((False, True), cracked, strict=True)
        ]

    def _beside(self, style: Style, rect: Rect) -> Rect:
        return Rect(rect.x, rect.y, self.cells(style, rect).clue.x - rect.x, rect.h)

    def height(self, style: Style, width: int) -> int:
        room = self._beside(style, Rect(0, 0, width, 0)).w
        keys = (key.height(style, key.natural(style)) for key in self._keys)
        return max(style.px(TARGET), self._rule.height(style, room), *keys)

    def place(self, page: Page, rect: Rect) -> None:
        style = page.style
        self._rule.place(page, self._beside(style, rect))
        boxes = clue_boxes(style, self.variant, self.cells(style, rect).clue)
        for key, box in zip(self._keys, boxes, strict=True):
            key.place(page, box.inflate(style.px(6), 0))
