"""What is wrong in the kiosk file: in the panel, and alone when the kiosk cannot start."""

import math
from dataclasses import dataclass

from game.kiosk.faults import Fault
from game.kiosk.operations import Operations
from game.scenes import routes
from game.scenes.framework import Exits, Pager, Scene
from game.text import formats
from game.text.kiosk import breakable, file_state_words, placed_fault_words
from game.text.translation import tr
from game.ui.core import Box, Column, Line, Node, Scroll, Zoom
from game.ui.paint import Style
from game.ui.vault import titled
from game.ui.widgets import Button, Display, Panel, Strip, Text, Title, glyph

_A_PAGE = 3
_SECONDS_BEFORE_EXIT = 15


def _listing(name: str, faults: tuple[Fault, ...]) -> Node:
    def line(fault: Fault) -> Node:
        mark = glyph("cross", 22, "bad") if fault.is_error else glyph("warning", 22, "accent")
        words = Text(breakable(placed_fault_words(name, fault)), 16)
        return Strip(Box(Line(mark, words.grown(), gap=10), pad=(0, 7)))

    return Panel(Zoom(Column(*map(line, faults), gap=6, align=0.5), 1.3), 12).grown()


@dataclass(eq=False)
class FileFaultsScene(Scene[routes.FileFaults]):
    operations: Operations

    def set_up(self) -> None:
        self._pager = Pager(self, "page", math.ceil(len(self.operations.file.faults) / _A_PAGE))

    def build(self, style: Style) -> Node:
        file, first = self.operations.file, self._pager.index * _A_PAGE
        body = Column(
            Display(Text(file_state_words(file), 16, align=0.5)),
            _listing(file.name, file.faults[first : first + _A_PAGE]),
        )
        pages = self._pager.stepper() if self._pager.count > 1 else None
        return titled(self.nav.back, tr("Kiosk file"), body, pages)


@dataclass(eq=False)
class CannotStartScene(Scene[routes.CannotStart]):
    operations: Operations
    exits: Exits

    silent = True

    def tick(self, steps: int) -> None:
        if self.now >= self.opened + _SECONDS_BEFORE_EXIT:
            self.exits.quit()

    def build(self, style: Style) -> Node:
        file = self.operations.file
        errors = tuple(fault for fault in file.faults if fault.is_error)
        advice = tr(
            "Please tell the staff. The command {command} lists every error.",
            command=formats.code("check-config"),
        )
        body = Column(
            _listing(file.name, errors[:_A_PAGE]), Display(Text(advice, 16, align=0.5)), gap=10
        )
        leave = Box(Button("exit", tr("Exit"), self.exits.quit, icon="power"), most=(300, 52))
        title = Title(tr("The kiosk file has an error"), 32)
        return Box(Column(title, Scroll("body", body), leave, gap=10), most=(900, 640))
