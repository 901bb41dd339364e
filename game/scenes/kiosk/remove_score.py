"""Taking one score off the rankings."""

from dataclasses import dataclass
from functools import partial
from itertools import product

from game.play.modes import MODES
from game.play.operations import Operations
from game.play.record_book import RecordBook
from game.rules.records import Period, Record
from game.scenes import routes
from game.scenes.base import Scene
from game.text.modes import mode_title
from game.ui.buttons import Button, cycled, stepper
from game.ui.frames import nothing_yet, titled
from game.ui.layout import Box, Column, Grid, Node
from game.ui.score_table import PERIOD_TITLES
from game.ui.style import Style
from game.ui.text import caption
from game.ui.widgets import Panel


@dataclass(eq=False)
class RemoveScoreScene(Scene[routes.RemoveScore]):
    operations: Operations
    book: RecordBook

    first_focus = "list-more"

    def set_up(self) -> None:
        self._lists = list(product([mode.name for mode in MODES if mode.ranks], Period))
        self._list = self._lists[0]
        self._step(0)

    def _step(self, by: int) -> None:
        self._list = cycled(self._lists, self._list, by)
        self._top = self.book.top(*self._list)

    def _ask(self, record: Record) -> None:
        def remove() -> None:
            self.operations.remove_score(record)
            self._step(0)

        text = f"The score of {record.round.score.total:,} by {record.player} leaves every ranking."
        self.nav.go(
            routes.confirmation("Remove this score?", text, routes.Choice("Remove", remove))
        )

    def build(self, style: Style) -> Node:
        mode, period = self._list
        scores = [
            Button(
                f"score-{place}",
                f"{place}. {record.player} · {record.round.score.total:,}",
                partial(self._ask, record),
            )
            for place, record in enumerate(self._top, 1)
        ]
        body: Node = Panel(nothing_yet("trophy", "There are no scores in this list."))
        if scores:
            body = Box(Grid(scores, 2), most=(1e4, 36 * len(scores) + 36))
        chooser = stepper("list", "", f"{mode_title(mode)}: {PERIOD_TITLES[period]}", self._step)
        return titled(
            self.nav.back,
            "Remove a score",
            Column(chooser, caption("Pick the score to remove.", 0.5), body.grown(), gap=5),
        )
