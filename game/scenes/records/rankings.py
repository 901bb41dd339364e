"""The top ten."""

from game.play.profile import RANKED_MODES
from game.rules.records import Period
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.parts.records import PERIOD_TITLES, score_table, tabbed
from game.store.rankings import PLACES
from game.text.modes import mode_title
from game.ui.buttons import cycled, stepper
from game.ui.layout import Column, Flow, Grid, Node, Zoom
from game.ui.style import Style
from game.ui.text import Text
from game.ui.widgets import Panel, glyph

_RULE = "A cracked Classic or Hard game is ranked, unless a hint was taken."


class RankingsScene(Scene[routes.Rankings]):
    first_focus = "tab-Rankings"

    def set_up(self) -> None:
        self._mode, self._period = RANKED_MODES[0], Period.TODAY if self.ctx.kiosk else Period.ALL
        self._step()

    def _step(self, mode: int = 0, period: int = 0) -> None:
        self._mode = cycled(RANKED_MODES, self._mode, mode)
        self._period = cycled(list(Period), self._period, period)
        self._top = self.ctx.venue.rankings.top(self._mode, self._period, self.ctx.clock.today())

    def build(self, style: Style) -> Node:
        filters = [
            stepper("mode", "Game", mode_title(self._mode), lambda by: self._step(mode=by)),
            stepper(
                "period", "Period", PERIOD_TITLES[self._period], lambda by: self._step(period=by)
            ),
        ]
        table = Panel(score_table(self._top, PLACES), pad=8).grown(2.3)
        if style.portrait or style.large_text:
            return tabbed(self.ctx, self.route, Column(Grid(filters, 2), table))
        note = Column(glyph("trophy", 64, "accent"), Text(_RULE, 15, "dim", 0.5), gap=12, align=0.5)
        return tabbed(
            self.ctx,
            self.route,
            Flow(Column(*filters, Panel(Zoom(note, 1.15)).grown()).grown(), table),
        )
