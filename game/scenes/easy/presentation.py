"""Easy, on the screens that all games share."""

from dataclasses import replace

from game.rules import variant
from game.rules.records import Record
from game.rules.round import Round
from game.scenes.easy.routes import EasyResult
from game.scenes.framework import HistoryLine
from game.scenes.parts.round_presentation import RoundPresentation
from game.scenes.routes import Route
from game.text.translation import tr, trc
from game.ui.core import Node
from game.ui.paint import Metal
from game.ui.vault import Door, GreetedDoor, Lamps


class _Easy(RoundPresentation):
    name = "easy"
    metal = Metal.ROSE

    @property
    def title(self) -> str:
        return trc("mode", "Easy")

    @property
    def dare(self) -> str:
        return tr("Anyone can crack this one!")

    def picture(self, status: object) -> Node:
        codes = variant.EASY.size
        return GreetedDoor(Door(self.metal, variant.EASY, lamps=Lamps(codes, codes)))

    def result(self, record: Record[Round], *, fresh: bool) -> Route:
        return EasyResult(record.game, fresh)

    def history_line(self, record: Record[Round]) -> HistoryLine:
        return replace(super().history_line(record), review=None)


EASY = _Easy()
