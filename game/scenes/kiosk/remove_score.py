"""Taking one score off the rankings."""

from dataclasses import dataclass
from functools import partial
from itertools import product

from game.kiosk.operations import Operations
from game.play.records.record_book import RecordBook
from game.rules.records import HighScore, Period
from game.scenes import routes
from game.scenes.framework import Scene
from game.text import formats
from game.text.records import period_title
from game.text.translation import tr
from game.ui.core import Box, Column, Grid, Line, Node
from game.ui.paint import Style
from game.ui.vault import nothing_yet, titled
from game.ui.widgets import Heading, Key, Panel, cycled, glyph, stepper


@dataclass(eq=False)
class RemoveScoreScene(Scene[routes.RemoveScore]):
    operations: Operations
    book: RecordBook

    first_focus = "list-more"

    def set_up(self) -> None:
        self._lists = list(product(self.book.tables, Period))
        self._list = self._lists[0]
        self._step(0)

    def _step(self, by: int) -> None:
        self._list = cycled(self._lists, self._list, by)
        self._top = self.book.high_scores(*self._list)

    def _remove(self, record: HighScore) -> None:
        self.operations.remove_score(record)
        self._step(0)

    def _key(self, place: int, record: HighScore) -> Node:
        name, score = formats.isolated(record.player), formats.number(record.score)
        text = tr("The score of {score} by {name} leaves every ranking.", score=score, name=name)
        if not record.player:
            text = tr("The score of {score} leaves every ranking.", score=score)
        remove = routes.Choice(tr("Remove"), partial(self._remove, record))
        ask = partial(self.nav.go, routes.confirmation(tr("Remove this score?"), text, remove))
        line = Line(
            Box(Heading(formats.number(place), 16, "dim"), least=(26, 0)),
            Heading(name, 17).grown(),
            Heading(score, 17, "accent", 1),
            glyph("cross", 18, "bad"),
        )
        spoken = formats.sequence([formats.number(place), name, score])
        return Key(f"score-{place}", spoken, ask, line, (16, 4))

    def build(self, style: Style) -> Node:
        table, period = self._list
        scores = [self._key(place, record) for place, record in enumerate(self._top, 1)]
        body: Node = Panel(nothing_yet("trophy", tr("There are no scores in this list.")))
        if scores:
            columns = 1 if style.portrait else 2
            body = Box(Grid(scores, columns, 5), most=(1e4, 72 * len(scores) / columns + 36))
        chooser = stepper(
            "list",
            period_title(period),
            self.shell.presentations[table.mode.name].table_title(table.name),
            self._step,
        )
        return titled(self.nav.back, tr("Remove a score"), Column(body.grown(), chooser))
