"""What a safe's tray has besides its rows: its locks' rules, its answer, and the key to pins."""

from collections.abc import Sequence

from pygame import Rect

from game.rules.draft import GAP
from game.rules.variant import Variant
from game.text.games import repeats_rule
from game.text.locks import safe_rule
from game.ui.art.pieces import piece, socket
from game.ui.art.veils import fogged_pin, rust
from game.ui.board.counter import legend
from game.ui.board.lane import Lane, draw_bed, draw_key
from game.ui.board.lock_looks import lock_emblem
from game.ui.board.marks import LIGHTING, supposed_ring
from game.ui.core import Box, Line, Node, Page
from game.ui.paint import NEVER, SMALL, Ink, Style, centred
from game.ui.paint.sprite import Sprite
from game.ui.widgets import Panel, Picture, Text


def _rule(lock: str) -> Node:
    """Rust and fog are shown as they look among the pins."""
    looks = {
        "rust": Picture(lambda style, px: rust((2 * px, px), style.theme), 16, aspect=2),
        "fog": Picture(lambda style, px: fogged_pin(px, style.theme), 22),
    }
    picture = looks.get(lock) or lock_emblem(lock, 22)
    line = Line(picture, Text(safe_rule(lock), 15, "accent").grown(), gap=7)
    return Box(line, pad=(4, 0)).grown(0.5)


def lock_rules(locks: Sequence[str]) -> list[Node]:
    """Beside a second lock, the plaque speaks for itself."""
    return [_rule(lock) for lock in locks if lock != "plaque" or len(locks) == 1]


def safe_key(style: Style, variant: Variant) -> Node:
    """Large text has no room for the pins' legend here: it has a `key_line`."""
    rule = Text(repeats_rule(variant), SMALL, "dim", 0.5 if style.large_text else 0).grown()
    if style.large_text:
        return Panel(rule, (6, 1))
    return Panel(Line(rule, legend(variant, brief=True)), pad=(12, 4))


class AnswerRow(Lane):
    """An answer that is only looked at. It may have gaps.

    What was not there `before` comes at the time `lands`. Given what is `sure`, the rest is ringed
    as only supposed.
    """

    def __init__(
        self,
        variant: Variant,
        slots: str,
        edge: Ink = "good",
        before: str = "",
        lands: float = NEVER,
        sure: str = "",
    ) -> None:
        super().__init__(variant)
        self._slots, self._edge, self._lands = slots, edge, lands
        self._before, self._sure = before or slots, sure or slots

    def place(self, page: Page, rect: Rect) -> None:
        style, cells = page.style, self.cells(page.style, rect)
        size = cells.piece_size
        draw_bed(page, rect, self._edge)
        draw_key(page, cells.clue, self._edge)
        for slot, (symbol, box) in enumerate(zip(self._slots, cells.slots, strict=True)):
            page.draw(centred(socket(size * 4 // 5, style.theme), box.center))
            if symbol == GAP:
                continue
            sure = symbol == self._sure[slot]
            lands = NEVER if symbol == self._before[slot] else self._lands
            with page.effect(lands, LIGHTING, Sprite.faded):
                image = piece(style, self.variant, symbol, size if sure else size * 3 // 4)
                page.draw(centred(image, box.center))
                if not sure:
                    page.draw(supposed_ring(style, box.center, size))
