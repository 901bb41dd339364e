"""The operator's panel, which lies behind the PIN."""

from dataclasses import dataclass
from functools import partial

from game.play.operations import Operations
from game.scenes import routes
from game.scenes.base import Scene
from game.scenes.shell import Exits
from game.text.refusals import DeclinedError
from game.ui.buttons import Button
from game.ui.charts import Bars
from game.ui.frames import beside, titled
from game.ui.layout import Box, Column, Flow, Node
from game.ui.style import Style
from game.ui.text import label
from game.ui.widgets import Panel, stat

_DAYS = 14


@dataclass(eq=False)
class OperatorScene(Scene[routes.Operator]):
    operations: Operations
    exits: Exits

    first_focus = "scores"

    def set_up(self) -> None:
        self._plays = self.operations.plays_per_day(_DAYS)

    def tick(self, steps: int) -> None:
        self.watch(self.shell.clock.moment().minute)

    def _reset(self) -> None:
        if not self.operations.reset_rankings():
            raise DeclinedError("No backup could be made, so the rankings were left as they are.")
        self.output.show("The rankings are reset. A backup is in the data folder.")

    def _confirm(self, title: str, text: str, yes: routes.Choice) -> None:
        self.nav.go(routes.confirmation(title, text, yes))

    def build(self, style: Style) -> Node:
        reset = partial(
            self._confirm,
            "Reset the rankings?",
            "Every score leaves the rankings. A backup is made first.",
            routes.Choice("Reset", self._reset),
        )
        leave = partial(
            self._confirm,
            "Exit the game?",
            "The kiosk stops until it is started again.",
            routes.Choice("Exit", self.exits.quit),
        )
        buttons = (
            Button(
                "scores", "Remove a score", partial(self.nav.go, routes.RemoveScore()), icon="cross"
            ),
            Button("reset", "Reset rankings", reset, icon="trophy"),
            Button(
                "inputs", "Test inputs", partial(self.nav.go, routes.InputTest()), icon="sliders"
            ),
            Button("exit", "Exit the game", leave, icon="power"),
        )
        saving = self.operations.saving
        facts = Flow(
            stat(
                "This machine’s date", f"{self.shell.clock.moment():%Y-%m-%d %H:%M}", size=22
            ).grown(2),
            stat("Storage", "OK" if saving else "Not saving", "good" if saving else "bad", 22),
        )
        chart = Column(
            label("Plays per day"), Bars([(str(day.day), plays) for day, plays in self._plays])
        )
        actions = Column(
            *(Box(button, least=(0, 60), most=(1e4, 110)).grown() for button in buttons)
        )
        return titled(
            self.nav.back,
            "Operator",
            beside(style, Column(facts, Panel(chart).grown()).grown(2), actions),
        )
