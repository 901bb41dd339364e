"""Every finished game, newest first."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from game.play.records.record_book import RecordBook
from game.rules.records import Record
from game.scenes import routes
from game.scenes.framework import Pager, Scene
from game.scenes.records.tabs import still_shut, tabbed
from game.text import formats
from game.text.results import points_words
from game.text.translation import tr
from game.ui.core import Box, Column, Flow, Grid, Node, Space
from game.ui.paint import NEVER, Metal, Style
from game.ui.vault import Door
from game.ui.widgets import Button, Heading, Key, Panel, Strip, caption, cycled, glyph, stepper

_LINES = 6


@dataclass(eq=False)
class HistoryScene(Scene[routes.History]):
    book: RecordBook

    first_focus = "tab-History"

    def set_up(self) -> None:
        """It opens on the first list that has a game."""
        self._filters = self.book.histories
        self._history = next(filter(self.book.count, self._filters), self._filters[0])
        self._pager = Pager(self, "page", 1, self._load)
        self._load()

    def _load(self) -> None:
        self._records = self.book.page(self._history, self._pager.index * _LINES, _LINES)
        self._pager.count = max(1, -(-self.book.count(self._history) // _LINES))

    def _step_filter(self, by: int) -> None:
        self._history, self._pager.index = cycled(self._filters, self._history, by), 0
        self._load()

    def _line(self, index: int, record: Record[Any], style: Style) -> Node:
        shown, go = self.shell.presentations[record.game.mode], self.nav.go
        line = shown.history_line(record)
        day, (icon, ink) = formats.date(line.day), line.mark
        points = points_words(line.score) if line.score else ""
        figure = Heading(formats.number(line.score), 22, "accent", 1) if line.score else None
        content = Flow(
            glyph(icon, 20, ink),
            Column(Heading(line.title, 16), caption(line.outcome), gap=0, align=0.5).grown(),
            None if style.portrait or style.large_text else line.picture,
            Box(Column(figure, caption(day, 1), gap=-3, align=0.5), least=(96, 0)),
            gap=10,
        )
        spoken = formats.sentences([line.title, line.outcome, points, day, line.described])
        result = partial(go, shown.result(record, fresh=False))
        return Flow(
            Key(f"entry-{index}", spoken, result, content, (14, 2)).grown(),
            Button(f"review-{index}", tr("Review"), partial(go, line.review))
            if line.review
            else None,
            gap=4,
        ).grown()

    def _list(self, style: Style, metal: Metal) -> Node:
        if not self._records:
            return still_shut(metal, tr("Finished games will be listed here."))
        lines = [self._line(index, record, style) for index, record in enumerate(self._records)]
        lines += [Strip(Space(42)).grown() for _ in range(_LINES - len(lines))]
        plate = Panel(Column(*lines, gap=3), (15, 11) if style.roomy else 6).grown(1.8)
        door = Door(metal, opens=NEVER)
        return Column(door if style.portrait and not style.large_text else None, plate)

    def build(self, style: Style) -> Node:
        shown = self.shell.presentations[self._history.mode.name]
        name, metal = shown.title, shown.metal
        if self._history.with_kin:
            name, metal = shown.kin_title, Metal.STEEL
        filters = [stepper("filter", "", name, self._step_filter), self._pager.stepper()]
        parts = [self._list(style, metal).grown(), Grid(filters, 2)]
        body = Column(*(parts[::-1] if style.large_text else parts), gap=6)
        return tabbed(self.shell, self.book, self.route, style, metal, body)
