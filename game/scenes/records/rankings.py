"""The top ten."""

from dataclasses import dataclass

from game.play.offer import Offer
from game.play.record_book import RecordBook
from game.rules.records import Period
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.records.tabs import tabbed
from game.text.modes import mode_title
from game.ui.buttons import cycled, stepper
from game.ui.layout import Column, Flow, Grid, Node, Zoom
from game.ui.score_table import PERIOD_TITLES, score_table
from game.ui.style import Style
from game.ui.text import Text
from game.ui.widgets import Panel, glyph

PLACES = 10
_RULE = "A cracked Classic or Hard game is ranked, unless a hint was taken."


@dataclass(eq=False)
class RankingsScene(Scene[routes.Rankings]):
    book: RecordBook
    offer: Offer

    first_focus = "tab-Rankings"

    def set_up(self) -> None:
        self._modes = [mode.name for mode in self.book.ranked_modes] or ["classic"]
        self._mode, self._period = self._modes[0], self.offer.first_period
        self._step()

    def _step(self, mode: int = 0, period: int = 0) -> None:
        self._mode = cycled(self._modes, self._mode, mode)
        self._period = cycled(list(Period), self._period, period)
        self._top = self.book.top(self._mode, self._period)

    def build(self, style: Style) -> Node:
        filters = [
            stepper("mode", "Game", mode_title(self._mode), lambda by: self._step(mode=by)),
            stepper(
                "period", "Period", PERIOD_TITLES[self._period], lambda by: self._step(period=by)
            ),
        ]
        table = Panel(score_table(self._top, PLACES), pad=8).grown(2.3)
        if style.portrait or style.large_text:
            return tabbed(self.shell, self.book, self.route, Column(Grid(filters, 2), table))
        note = Column(glyph("trophy", 64, "accent"), Text(_RULE, 15, "dim", 0.5), gap=12, align=0.5)
        return tabbed(
            self.shell,
            self.book,
            self.route,
            Flow(Column(*filters, Panel(Zoom(note, 1.15)).grown()).grown(), table),
        )
