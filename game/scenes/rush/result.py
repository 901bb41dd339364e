"""The end of a Rush: its haul, its place, and the safes that stayed shut."""

from functools import partial

from game.input.actions import Action, Input
from game.play.modes.rush import RushMode
from game.scenes import routes
from game.scenes.framework import is_a_press
from game.scenes.parts.ceremony import COUNTING, Ceremony
from game.scenes.parts.launch import launch
from game.scenes.parts.ranked import RankedScene
from game.text import formats
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Flow, Line, Node, Scroll, Zoom
from game.ui.paint import Metal, Style
from game.ui.vault import Backdrop, Door, beside
from game.ui.widgets import Button, CountUp, Display, Stamped, Text, Title, figure, glyph, stat

_PAUSE, _LONGEST_DEAF = 1.0, 4.0


class RushResultScene(RankedScene[routes.RushResult]):
    def set_up(self) -> None:
        self.rank(self.route.record)
        self._run = self.route.record.game
        self._listens = self.opened + _PAUSE
        self.begin(Ceremony(self.opened, 0, self._run.score > 0, self._run.score))
        self.deaf_until, self.continues = self.opened, False

    def intercept(self, item: Input) -> bool:
        """The clock runs out on a player who is still pressing, so wait for them to stop."""
        if is_a_press(item) and self.now < self._listens:
            self._listens = min(self.now + _PAUSE, self.opened + _LONGEST_DEAF)
            return True
        return super().intercept(item)

    def _headline(self) -> str:
        return tr("Not this time") if self._run.gave_up else tr("Time’s up!")

    def announcement(self) -> str:
        run = self._run
        counts = tr("Opened: {opened}. Wrong: {missed}.", opened=run.opened, missed=len(run.missed))
        score = tr("Score: {score}.", score=run.score)
        return formats.sentences([self._headline(), score, counts, self.standing_words()])

    def build(self, style: Style) -> Node:
        run, times, placed = self._run, self.ceremony, bool(self.place)
        score = Line(CountUp((0, run.score), times.counts, 52, "accent", COUNTING), align=0.5)
        standing = Line(
            glyph("trophy", 24, "accent") if placed else None,
            Text(self.standing_words(), 16, "good" if placed else "text", 0.5).grown(),
        )
        sign = self.sign_button() if placed else None
        side = Column(
            Stamped(Title(self._headline(), 44), self.opened),
            Display(Zoom(figure(tr("Score"), score), 1.6)).grown(),
            Flow(
                stat(tr("Opened"), formats.number(run.opened), "good"),
                stat(trc("answers", "Wrong"), formats.number(len(run.missed))),
            ),
            Flow(Box(Display(standing), least=(0, 50)).grown(), sign, gap=5),
            self._buttons(),
        )
        if style.large_text:
            return Backdrop(Scroll("result", side), Metal.VIOLET)
        door = Door(Metal.VIOLET, size=180)
        if run.score:
            door.opens, door.rays, door.coins = times.opens, True, 2 if placed else 1
        side_box = Box(side, most=(620, 460)).grown(0 if style.portrait else 1.1)
        return Backdrop(
            Box(beside(style, Box(door, pad=(28, 0)).grown(), side_box), most=(1100, 1100)),
            Metal.VIOLET,
        )

    def _buttons(self) -> Node:
        missed = routes.MissedSafes((*self._run.missed, self._run.safe))
        share = partial(self.nav.go, routes.Share(self._run))
        buttons = (
            Button("back", tr("Menu"), self.nav.back, Action.BACK).grown(),
            Button("missed", tr("Missed safes"), partial(self.nav.go, missed), Action.HINT).grown(
                1.4
            ),
            Button("share", "", share, icon="share", spoken=tr("Share")),
            Button("next", tr("Play again"), self._again, Action.CHECK, primary=True).grown(1.6),
        )
        return Box(Flow(*buttons, gap=4), least=(0, 56))

    def _again(self) -> None:
        launch(self.shell, self.games.open(RushMode()))
