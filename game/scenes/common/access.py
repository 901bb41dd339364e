"""The settings for playing by ear, or with one switch."""

from dataclasses import dataclass

from game.input.actions import Action
from game.play.settings import SCAN_TENTHS, SPEECH_RATES
from game.scenes import routes
from game.scenes.common.choosing import ChoosingScene
from game.text import formats
from game.text.buttons import speech_shortcut
from game.text.translation import tr, trc
from game.ui.core import Box, Column, Grid, Node
from game.ui.paint import Style
from game.ui.vault import titled
from game.ui.widgets import Heading, Panel, caption


def _rate(rate: int) -> str:
    names = (
        trc("speech", "Slow"),
        trc("speech", "Normal"),
        trc("speech", "Fast"),
        trc("speech", "Fastest"),
    )
    return names[SPEECH_RATES.index(rate)]


def _pace(tenths: int) -> str:
    # Translators: how long the focus rests on each control, in seconds.
    return tr("Every {seconds} s", seconds=formats.number(tenths / 10, 1)) if tenths else tr("Off")


def _explained(control: Node, about: str) -> Node:
    tall = Box(control, least=(0, 54)).grown()
    both = Column(tall, caption(about, 0.5) if about else None, gap=4)
    return Box(both, most=(1e4, 104 if about else 80)).grown()


@dataclass(eq=False)
class AccessScene(ChoosingScene[routes.Access]):
    first_focus = "speech"

    def build(self, style: Style) -> Node:
        prompts = self.shell.prompts
        shortcut = speech_shortcut(prompts.device, prompts.label(Action.PAUSE))
        ear = [
            _explained(self.switch("speech", tr("Speech")), shortcut),
            _explained(self.switch("brief_speech", tr("Fewer words")), ""),
            _explained(
                self.scale("speech_rate", tr("Speed of speech"), SPEECH_RATES, _rate),
                tr("A screen reader keeps its own speed."),
            ),
        ]
        pace = [
            _explained(
                self.scale("scan_tenths", tr("One switch"), SCAN_TENTHS, _pace),
                tr("A ring moves by itself. Press Space, Enter or a pad’s first button to choose."),
            )
        ]
        if "rush" in self.offer.modes:
            longer = self.switch("long_rush", tr("Longer Rush"))
            pace.append(_explained(longer, tr("6 minutes, not ranked")))
        groups = [
            Panel(Column(Heading(title, 18, "accent", 0.5), *items, gap=12), 14)
            for title, items in ((tr("By ear"), ear), (tr("At your own pace"), pace))
        ]
        body = Column(*groups, align=0.8) if style.portrait else Grid(groups, 2)
        return titled(self.nav.back, tr("Speech and switch"), body)
