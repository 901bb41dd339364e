"""Using a tool on the door in hand, with its rows in view."""

from functools import partial

from game.rules.heist.tools import SACK_PRICE, Tool
from game.scenes.heist.in_run import InRun
from game.scenes.heist.routes import HeistTools
from game.system.audio import Sound
from game.text import formats, games, heist
from game.text.locks import about_twin, plaque_text
from game.text.symbols import wording
from game.text.translation import tr
from game.ui.board.plaque import plaque_lines
from game.ui.board.rows import CodeView, guess_rows
from game.ui.core import Box, Column, Grid, LeftToRight, Node
from game.ui.heist import tool_face
from game.ui.paint import Style
from game.ui.vault import Backdrop, beside, titled
from game.ui.widgets import Button, Key, Panel, label


class HeistToolsScene(InRun[HeistTools]):
    def set_up(self) -> None:
        self._reading = self.route.door.reading
        self._variant = self._reading.evidence.variant

    def details(self) -> list[str]:
        return games.latest_first(self._variant, self._reading.evidence.rows)

    def _use(self, tool: Tool, target: str = "") -> None:
        self.route.session.use(tool, target)
        self.nav.back()
        self.output.play(Sound.SPIN if tool is Tool.DRILL else Sound.HINT)
        if door := self.run.door:
            evidence = door.reading.evidence
            doubled = tr("Doubled! This door’s loot is now {loot}.", loot=door.loot)
            told = {
                Tool.DRILL: tr("Drilled! It is a plain lock now."),
                Tool.SACK: formats.sentences([doubled, heist.fee_words(SACK_PRICE)]),
            }
            self.output.show(told.get(tool) or plaque_text(evidence.variant, evidence.plaques[-1]))
            if tool is Tool.SACK:
                self.output.say(heist.purse_words(self.run.purse))

    def _targets(self, tool: Tool) -> Node:
        variant, use = self._variant, partial(self._use, tool)
        keys: list[Node]
        asked = None
        if tool is Tool.STETHOSCOPE:
            asked = label(tr("Which slot?"), 0.5)
            keys = [
                Button(
                    f"listen-{n}",
                    formats.number(n),
                    partial(use, str(n)),
                    spoken=tr("Listen to slot {slot}", slot=n),
                )
                for n in range(1, variant.length + 1)
            ]
        elif tool is Tool.TORCH:
            asked = label(tr("Which symbol?"), 0.5)
            keys = [
                Key(
                    f"torch-{symbol}",
                    tr("Shine it on {peg}", peg=wording(variant).in_caption(symbol)),
                    partial(use, symbol),
                    CodeView(variant, symbol, 34),
                    4,
                )
                for symbol in variant.alphabet
            ]
        else:
            spoken = formats.sequence([heist.tool_name(tool), tr("Use it")])
            keys = [Button(tool, tr("Use it"), use, spoken=spoken)]
        line = Grid([Box(key, least=(0, 54)) for key in keys], len(keys), gap=4)
        return Column(asked, LeftToRight(line), gap=2)

    def _panel(self, style: Style, tool: Tool) -> Node:
        use, cracked = heist.tool_use(tool), self._reading.cracked
        if len(cracked) > 1 and tool in (Tool.STETHOSCOPE, Tool.TORCH):
            use = about_twin(cracked[0], use)
        face = tool_face(style, tool, use, upright=len(self.run.tools) == 1)
        return Panel(Column(face.grown(), self._targets(tool), gap=5), 10).grown()

    def build(self, style: Style) -> Node:
        evidence = self._reading.evidence
        tools = Column(*(self._panel(style, tool) for tool in self.run.tools), align=0.5)
        lanes = [
            *plaque_lines(self._variant, evidence.plaques),
            *guess_rows(self._variant, evidence.rows),
        ]
        body: Node = Box(tools, most=(560, 640)).grown()
        if lanes:
            rows = Column(*(Box(lane, most=(1e4, 58)).grown() for lane in lanes), gap=3, align=0.5)
            table = Panel(Box(rows, most=(1e4, 61 * len(lanes))), 12).grown(0.9)
            body = Column(tools, table) if style.large_text else beside(style, table, tools.grown())
        return Backdrop(titled(self.nav.back, tr("Tools"), body), self.metal)
