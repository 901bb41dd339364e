"""What a kiosk shows while it waits: the computer at the real board, and today's best."""

from itertools import cycle

from game.input.actions import Device, Input, Pointer, Press, Stroke
from game.play.profile import RANKED_MODES
from game.rules.daily import daily_code
from game.rules.match import Level
from game.rules.records import Period
from game.rules.variant import CLASSIC, VARIANTS
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.parts.frame import beside
from game.scenes.parts.performer import Performer
from game.scenes.parts.records import score_table
from game.text import games
from game.text.modes import mode_title
from game.ui.art.scenery import LOGO_ASPECT, logo
from game.ui.buttons import Key
from game.ui.flourishes import Drift
from game.ui.layout import Box, Column, Node
from game.ui.style import Style
from game.ui.text import Heading, Text, caption, label
from game.ui.widgets import Panel, Picture

_DWELL = 4.5
_PLACES = 3


class AttractScene(Scene[routes.Attract]):
    def set_up(self) -> None:
        self._modes = cycle(
            [mode for mode in RANKED_MODES if mode in self.ctx.modes] or [CLASSIC.name]
        )
        self._audible = bool(self.ctx.kiosk and self.ctx.kiosk.attract_sound)
        self.silent = not self._audible
        self._begin()

    def _begin(self) -> None:
        ctx, self._mode = self.ctx, next(self._modes)
        self._today = ctx.clock.today()
        while (game := ctx.profile.new_round(VARIANTS[self._mode])).secret == daily_code(
            self._today
        ):
            pass
        self._performer = Performer(ctx, game, Level.SHARP, _DWELL, audible=self._audible)
        self._top = ctx.venue.rankings.top(self._mode, Period.TODAY, self._today)

    def tick(self, steps: int) -> None:
        performer = self._performer
        performer.tick()
        done = performer.round.over and self.ctx.now > performer.checked + _DWELL
        if done or self.ctx.clock.today() != self._today:
            self._begin()
        self.watch(self._performer.round)

    def announcement(self) -> str:
        return "Codebreaker. Press anything to play."

    def intercept(self, item: Input) -> bool:
        # The menu never saw this finger go down, so lifting it there does nothing.
        if isinstance(item, Press) or (isinstance(item, Pointer) and item.stroke is Stroke.DOWN):
            self.ctx.nav.home()
        return True

    def build(self, style: Style) -> Node:
        game, kiosk = self._performer.round, self.ctx.kiosk
        if game.over:
            lesson = f"{games.outcome(game)}. Can you do better?"
        elif game.rows:
            lesson = games.pins_explained(game.rows[-1].clue)
        else:
            lesson = "A code is hidden. Make a guess, and the pins tell you how close it is."
        invitation = "TOUCH TO PLAY" if self.ctx.mapper.device is Device.TOUCH else "PRESS TO PLAY"
        words = Column(
            Heading(invitation, 28, "on_accent", 0.5),
            Text("New here? A one-minute lesson is waiting.", 14, "on_accent", 0.5),
            gap=0,
            align=0.5,
        )
        wake = Key("wake", invitation, self.ctx.nav.home, words, 10)
        wake.primary = True
        title = Column(
            Picture(
                lambda style, px: logo(px, style.theme), 40, most=64, aspect=LOGO_ASPECT
            ).grown(),
            caption(kiosk.title, 0.5) if kiosk and kiosk.title else None,
            gap=2,
        )
        scores = Column(
            label(f"Today’s best on {mode_title(self._mode)}", 0.5),
            score_table(self._top, _PLACES, brief=True)
            if self._top
            else Heading("BE THE FIRST TODAY", 22, "good", 0.5).grown(),
            gap=4,
        )
        parts = (
            Box(Panel(Text(lesson, 20, align=0.5), (14, 8), "good"), least=(0, 92)).grown(),
            Panel(scores, 8).grown(),
            wake,
        )
        table = self._performer.board(secret_shown=False).grown()
        if style.portrait:
            return Drift(Column(Box(title, least=(0, 84)), table, Column(*parts)))
        return Drift(
            Box(beside(style, table, Column(title.grown(0.7), *parts), 18), most=(980, 720))
        )
