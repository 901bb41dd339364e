"""How a player is doing, mode by mode."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.play.records.record_book import RecordBook
from game.play.rounds.reviews import Reviews
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.records.tabs import still_shut, tabbed
from game.text import formats
from game.text.controls import with_value
from game.text.translation import tr
from game.ui.charts.plots import Bars, Trend
from game.ui.core import Box, Column, Flow, Grid, Line, Node, Spoken
from game.ui.paint import SMALL, Ink, Style
from game.ui.vault import beside
from game.ui.widgets import Display, Heading, Meter, Text, cycled, glyph, label, stat, stepper

_INKS: tuple[Ink, ...] = ("text", "good", "accent", "text")


@dataclass(eq=False)
class StatisticsScene(Scene[routes.Statistics]):
    book: RecordBook
    reviews: Reviews

    first_focus = "tab-Statistics"

    def set_up(self) -> None:
        modes = list(self.book.summaries())
        latest = [record.game.mode for record in self.book.page(self.book.histories[0], 0, 1)]
        self._load(next(mode for mode in (self.route.mode, *latest, *modes) if mode in modes))

    def _load(self, mode: str) -> None:
        self._mode, summary = mode, self.book.summaries()[mode]
        self._shown = self.shell.presentations[mode]
        self._sheet = sheet = self._shown.sheet(summary)
        self._bars = [bar.spoken for bar in (*sheet.bars, sheet.lost) if bar and bar.value]
        recent = sheet.graded
        self._trend = [record.skill for record in recent if record.skill is not None]
        self.worker.cancel()
        if len(self._trend) < len(recent):
            self.worker.start(self.reviews.skills(record.game for record in recent), self._graded)

    def _step(self, by: int) -> None:
        self._load(cycled(list(self.book.summaries()), self._mode, by))
        self.output.say(formats.sentences([*self._figures(), *self.details()]), waits=True)

    def _graded(self, skills: dict[str, int]) -> None:
        self._trend = list(skills.values())

    def _figures(self) -> list[str]:
        figures = self._sheet.figures.items()
        return [with_value(name, value) for name, value in figures]

    def details(self) -> Sequence[str]:
        skills = formats.sequence([formats.number(skill) for skill in self._trend])
        trend = with_value(tr("Skill in recent games"), skills)
        hints = formats.sentences(bar.spoken for bar in self._sheet.hints)
        return [text for text in (formats.sentences(self._bars), hints, skills and trend) if text]

    def _chart(self) -> Node:
        sheet = self._sheet
        lost = sheet.lost.value if sheet.lost else None
        key = None
        if sheet.lost:
            key = Line(glyph("cross", SMALL, "bad"), Heading(sheet.lost.label, SMALL, "bad"), gap=4)
        bars = Bars([(bar.label, bar.value) for bar in sheet.bars], lost=lost)
        return Column(Flow(label(sheet.chart).grown(), key), Spoken(bars))

    def _hints(self) -> Node:
        most = self._sheet.hints[0].value
        lines = (
            Line(
                Text(bar.label, 15).grown(2),
                Meter(bar.value / most, "accent").grown(),
                Box(Heading(formats.number(bar.value), 17, "accent", 1), least=(26, 0)),
            ).grown()
            for bar in self._sheet.hints
        )
        return Column(label(tr("Rules that needed hints")), Spoken(Column(*lines, gap=2)).grown())

    def _charts(self, style: Style) -> Node:
        if not (self._bars or self._sheet.hints):
            return still_shut(self._shown.metal, self._sheet.empty or tr("Play a game to begin."))
        chart = Display(self._chart(), (16, 12)).grown(1.25)
        if self._sheet.hints:
            return beside(style, chart, Display(self._hints(), (16, 12)).grown(), 8)
        if not self._sheet.graded:
            return chart
        trend = Column(label(tr("Skill in recent games")), Spoken(Trend(self._trend)))
        return beside(style, chart, Display(trend, (16, 12)).grown(), 8)

    def build(self, style: Style) -> Node:
        figures = zip(self._sheet.figures.items(), self._figures(), _INKS, strict=False)
        tiles = [Spoken(stat(name, value, ink, 34), said) for (name, value), said, ink in figures]
        charts = self._charts(style)
        title = self._shown.title
        choice = Box(
            stepper("mode", "", title, self._step), most=(1e4 if style.portrait else 420, 0)
        )
        parts = [Grid(tiles, 2 if style.portrait else len(tiles)), charts]
        parts.insert(0 if style.large_text else len(parts), choice)
        return tabbed(self.shell, self.book, self.route, style, self._shown.metal, Column(*parts))
