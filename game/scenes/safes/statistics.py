"""How the safes are going: the endless level over time, and the rules that needed hints."""

from collections import Counter
from dataclasses import dataclass

from game.play.campaign import campaign
from game.play.safes import Safes
from game.rules.attempt import MOST_STARS
from game.scenes import routes
from game.scenes.base import Scene
from game.text import formats
from game.text.reasoning import rule_name
from game.text.translate import tr
from game.ui.backdrop import Backdrop
from game.ui.charts import Bars
from game.ui.frames import beside, nothing_yet, titled
from game.ui.layout import Box, Column, Flow, Line, Node
from game.ui.metal import Metal
from game.ui.style import Style
from game.ui.text import Heading, Text, label
from game.ui.widgets import Meter, Panel, Strip, stat

_MOST_RULES = 6


@dataclass(eq=False)
class SafeStatisticsScene(Scene[routes.SafeStatistics]):
    safes: Safes

    def set_up(self) -> None:
        self._figures = self.safes.statistics()

    def build(self, style: Style) -> Node:
        figures, total = self._figures, len(campaign())
        head = Flow(
            stat(tr("Cracked"), formats.code(f"{figures.cracked}/{total}")),
            stat(tr("Stars"), formats.code(f"{figures.stars}/{MOST_STARS * total}")),
            stat(tr("Endless"), formats.number(figures.endless)),
        )
        body = Column(head, beside(style, self._levels().grown(), self._hints().grown(), 8))
        return Backdrop(titled(self.nav.back, tr("Statistics"), body), Metal.JADE)

    def _levels(self) -> Node:
        levels = self._figures.levels
        if levels:
            chart: Node = Bars([(formats.number(n), level) for n, level in enumerate(levels, 1)])
        else:
            chart = nothing_yet("chart", tr("Play an endless safe to find your level."))
        return Panel(Column(label(tr("Your level, safe by safe")), chart))

    def _hints(self) -> Node:
        named = Counter[str]()
        for rule, count in self._figures.hints.items():
            named[rule_name(rule)] += count
        lines: list[Node] = [
            Strip(
                Line(
                    Text(name, 15).grown(1.6),
                    Meter(count / max(named.values()), "accent").grown(),
                    Box(Heading(formats.number(count), 17, "accent", 1), least=(30, 32)),
                )
            )
            for name, count in named.most_common(_MOST_RULES)
        ]
        listed = lines or [nothing_yet("hint", tr("You have not needed a hint."))]
        return Panel(Column(label(tr("Rules that needed hints")), *listed, gap=4))
