"""How a desk is laid out: the sheet has its room first, and the tools take what is left."""

from collections.abc import Sequence

from pygame import Rect

from game.ui.core import Box, Column, Node, Page, Scroll, Space
from game.ui.desk.envelope import Envelope
from game.ui.desk.materials import wood
from game.ui.desk.paper import Note, Paper
from game.ui.desk.sheet import Clipboard, RuledTable, Writing
from game.ui.paint import SMALL, Style
from game.ui.vault import Backdrop
from game.ui.widgets import Heading, Text

_GAP = 10
_SHEET_SHARE, _AUDIT_SHARE = 0.53, 0.58
_PAIR_SHARE, _SMALLER_SHARE = 0.57, 0.37
_TOOLS_HEIGHT = 482
_LEAST_SHEET_SHARE = 0.42
_LARGEST_LANDSCAPE, _LARGEST_PORTRAIT = (1120, 660), (720, 1200)


class _Arranged(Node):
    def __init__(self, sheet: Node, tools: Node, share: float) -> None:
        self._sheet, self._tools, self._share = sheet, tools, share

    def height(self, style: Style, width: int) -> int:
        return 0

    def place(self, page: Page, rect: Rect) -> None:
        style, gap = page.style, page.style.px(_GAP)
        width, height = map(style.px, _LARGEST_PORTRAIT if style.portrait else _LARGEST_LANDSCAPE)
        box = Rect(0, 0, min(rect.w, width), min(rect.h, height))
        box.center = rect.center
        sheet, tools = box.copy(), box.copy()
        if style.portrait:
            sheet.h = max(box.h - style.px(_TOOLS_HEIGHT), round(box.h * _LEAST_SHEET_SHARE))
            tools.h, tools.y = box.h - sheet.h - gap, sheet.bottom + gap
        else:
            sheet.w = round(box.w * self._share)
            tools.w = box.w - sheet.w - gap
            (sheet if style.left_handed != style.mirrored else tools).right = box.right
        self._sheet.place(page, sheet)
        self._tools.place(page, tools)


class _Pair(Node):
    """The smaller table lies on the side away from the tools."""

    def __init__(self, sheet: Node, smaller: Node) -> None:
        self._sheet, self._smaller = sheet, smaller

    def height(self, style: Style, width: int) -> int:
        return 0

    def place(self, page: Page, rect: Rect) -> None:
        style, sheet, smaller = page.style, rect.copy(), rect.copy()
        smaller.w = round(rect.w * _SMALLER_SHARE)
        smaller.h = min(rect.h, round(smaller.w * 1.5) + style.text_px(50))
        smaller.centery = rect.centery
        sheet.w = rect.w - smaller.w - style.px(5)
        (smaller if style.left_handed != style.mirrored else sheet).right = rect.right
        self._sheet.place(page, sheet)
        self._smaller.place(page, smaller)


def small_table(style: Style, title: str, writing: Writing) -> Node:
    """The table of the player who is waiting. Where a title would not fit, its ink says whose."""
    heading = None if style.large_text else Text(title, SMALL, "accent", 0.5)
    return Paper(Column(heading, RuledTable(writing), gap=2), writing.decoder, (3, 5))


class _Tools(Node):
    """If they must scroll, an envelope stays above them: it must not slide from under a hand."""

    def __init__(self, tools: Sequence[Node | None], gap: float) -> None:
        self._tools, self._gap = tools, gap

    def height(self, style: Style, width: int) -> int:
        return 0

    def place(self, page: Page, rect: Rect) -> None:
        column = Column(*self._tools, gap=self._gap, align=0.5)
        if column.height(page.style, rect.w) > rect.h:
            fixed = [Box(tool) for tool in self._tools if isinstance(tool, Envelope)]
            rest = [tool for tool in self._tools if not isinstance(tool, Envelope)]
            column = Column(*fixed, Scroll("tools", Column(*rest, gap=self._gap)), gap=self._gap)
        column.place(page, rect)


def desk(
    style: Style,
    owner: int,
    titles: tuple[str, str],
    writing: Writing,
    tools: Sequence[Node | None],
    *,
    top: Node | None = None,
    heads: Sequence[Node] = (),
    aside: str = "",
    pinned: Node | None = None,
    beside: Node | None = None,
) -> Node:
    """A sheet beside or above a column of tools. `top` and `heads`, over the clues, are only read.

    Large text moves words into that column, which scrolls, so the digits lose no room. There the
    tools come before what is only read, and `aside` says what the `heads` do.
    A smaller table can lie `beside` the sheet.
    """
    heading = Column(
        Heading(titles[0], 18, "accent", 0.5), Text(titles[1], SMALL, "dim", 0.5), gap=0
    )
    if style.text_scale > 1:
        column: Sequence[Node | None]
        blank = not (writing.rows or writing.open_row)
        on_sheet = (() if writing.audit is None else heads, pinned if blank else None)
        table = Column(Space(9), RuledTable(writing, *on_sheet), gap=0)
        words = Column(heading, Text(aside, SMALL, align=0.5) if aside else None)
        first, *others = tools
        title, rest = (
            first.split() if isinstance(first, Note) and style.large_text else (first, None)
        )
        column = (None if blank else pinned, title, *others, rest, Paper(words, owner), top)
    else:
        table = Column(
            Space(7), Box(heading, pad=(8, 0)), RuledTable(writing, heads, pinned), gap=2
        )
        column = (top, *tools)
    share = _SHEET_SHARE if writing.audit is None else _AUDIT_SHARE
    side = _Tools(column, 9 if style.roomy else 6)
    sheet: Node = Clipboard(owner, table)
    if beside:
        sheet, share = _Pair(sheet, beside), _PAIR_SHARE
    return Backdrop(_Arranged(sheet, side, share), wood)
