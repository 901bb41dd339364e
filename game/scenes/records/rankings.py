"""The top ten, with the best three on a podium."""

from dataclasses import dataclass

from game.play.offer import Offer
from game.play.records.record_book import RecordBook
from game.play.rounds.games import Games
from game.rules.records import Period
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.launch import launch
from game.scenes.records.tabs import tabbed
from game.text import formats, records
from game.text.translation import tr
from game.ui.charts.high_scores import Podium, score_table
from game.ui.core import Box, Column, Grid, Node, Spoken, Zoom
from game.ui.paint import Style
from game.ui.vault import beside
from game.ui.widgets import Button, Display, Glow, Heading, Text, Title, cycled, glyph, stepper

_PLACES = 10


@dataclass(eq=False)
class RankingsScene(Scene[routes.Rankings]):
    book: RecordBook
    games: Games
    offer: Offer

    first_focus = "tab-Rankings"

    def set_up(self) -> None:
        self._table, self._period = self.book.tables[0], self.offer.first_period
        self._load()

    def _load(self) -> None:
        self._top, self._loaded = self.book.high_scores(self._table, self._period), self.now

    def _step(self, mode: int = 0, period: int = 0) -> None:
        self._table = cycled(self.book.tables, self._table, mode)
        self._period = cycled(list(Period), self._period, period)
        self._load()
        lines = [records.high_score(place, score) for place, score in enumerate(self._top, 1)]
        self.output.say(formats.sentences(lines) or tr("Be the first!"), waits=True)

    def _invitation(self) -> Node:
        def play() -> None:
            launch(self.shell, self.games.choose(self._table.mode))

        button = Button("play", tr("Play"), play, icon="play", primary=True)
        content = Column(
            glyph("trophy", 64, "accent"),
            Glow(Heading(tr("Be the first!"), 32, "accent", 0.5)),
            Text(tr("The top place is waiting for you."), 17, align=0.5),
            Box(button, least=(0, 54), most=(240, 54)),
            gap=12,
            align=0.5,
        )
        return Zoom(content, 1.3)

    def build(self, style: Style) -> Node:
        shown = self.shell.presentations[self._table.mode.name]
        name, period = shown.table_title(self._table.name), records.period_title(self._period)
        choice = len(self.book.tables) > 1
        steppers = [
            stepper("mode", "", name, lambda by: self._step(mode=by)) if choice else None,
            stepper("period", "", period, lambda by: self._step(period=by)),
        ]
        filters = Grid(steppers, 1 + choice, gap=6)
        content = score_table(self._top, _PLACES, start=self._loaded) if self._top else None
        table = Display(content or self._invitation(), (18, 12))
        podium = Spoken(Podium(self._top, self._loaded))
        body: Node
        if style.large_text:
            body = Column(filters, table.grown())
        elif style.portrait:
            body = Column(podium, table.grown(1.15), filters)
        else:
            left = Column(Title(tr("High scores"), 34), podium, filters, gap=6)
            body = beside(style, left.grown(1.12), table)
        return tabbed(self.shell, self.book, self.route, style, shown.metal, body)
