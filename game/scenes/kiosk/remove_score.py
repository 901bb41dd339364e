"""Taking one score off the rankings."""

from functools import partial
from itertools import product

from game.play.profile import RANKED_MODES
from game.rules.records import Period, Record
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.parts.frame import nothing_yet, titled
from game.scenes.parts.records import PERIOD_TITLES
from game.text.modes import mode_title
from game.ui.buttons import Button, cycled, stepper
from game.ui.layout import Box, Column, Grid, Node
from game.ui.style import Style
from game.ui.text import caption
from game.ui.widgets import Panel

_LISTS = tuple(product(RANKED_MODES, Period))


class RemoveScoreScene(Scene[routes.RemoveScore]):
    first_focus = "list-more"

    def set_up(self) -> None:
        self._list = _LISTS[0]
        self._step(0)

    def _step(self, by: int) -> None:
        self._list = cycled(_LISTS, self._list, by)
        self._top = self.ctx.venue.rankings.top(*self._list, self.ctx.clock.today())

    def _ask(self, record: Record) -> None:
        def remove() -> None:
            self.ctx.venue.rankings.remove(record.round.id)
            self._step(0)

        text = f"The score of {record.round.score.total:,} by {record.player} leaves every ranking."
        self.ctx.confirm("Remove this score?", text, routes.Choice("Remove", remove))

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
            self.ctx,
            "Remove a score",
            Column(chooser, caption("Pick the score to remove.", 0.5), body.grown(), gap=5),
        )
