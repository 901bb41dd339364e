"""Entering digits while others watch. No picture, sound, word or focus tells which they are."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.input.actions import Action, Device
from game.play.match.dial import Dial
from game.rules.draft import GAP
from game.scenes.framework import Output
from game.system.audio import Sound
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Column, Control, LeftToRight, Line, Node
from game.ui.desk import ByDevice, Knob, Paper, keypad
from game.ui.paint import SMALL
from game.ui.widgets import Button, Text

FIRST_FOCUS = "dial-keep"


class CoveredKeys:
    """A finger gets keys. A cursor would show which key it went to, so it gets a dial.

    `choices` gives the digits that can come next, and `put` takes one.
    """

    def __init__(
        self, output: Output, choices: Callable[[], str], put: Callable[[str], None]
    ) -> None:
        self._output, self._choices, self._put = output, choices, put
        self._dial, self._turns = Dial(), 0

    @property
    def digit(self) -> str:
        """What the dial stands at, for the covered window alone."""
        return self._dial.digit or GAP

    def reset(self) -> None:
        self._dial = Dial()

    def spin(self) -> None:
        """Bring a digit into the window, if there is none yet."""
        self._dial = self._dial.turned(0, self._choices())

    def _turn(self, by: int) -> None:
        self._dial = self._dial.turned(by, self._choices())
        self._turns += by
        self._output.play(Sound.COUNT)

    def _keep(self) -> None:
        self._choices()
        if not self._dial.digit:
            raise DeclinedError(tr("Turn the dial first, left or right."))
        self.put(self._dial.digit)

    def finish(self) -> None:
        """A digit that the dial stands at is meant, though it was not kept."""
        if self._dial.digit:
            self.put(self._dial.digit)

    def put(self, digit: str) -> None:
        self._put(digit)
        self.reset()
        self._output.play(Sound.SECRET)

    def build(self, seat: int | None) -> Node:
        left, right = partial(self._turn, -1), partial(self._turn, 1)
        spoken = tr("Keep this digit. Left and right turn the dial.")
        keep = Control(FIRST_FOCUS, spoken, self._keep, Rect())
        keep.steers = {Action.LEFT: left, Action.RIGHT: right}
        less = Button("dial-less", "", left, icon="left", spoken=tr("Turn the dial left"))
        more = Button("dial-more", "", right, icon="right", spoken=tr("Turn the dial right"))
        less_box, more_box = (Box(arrow, most=(84, 64)).grown() for arrow in (less, more))
        buttons = LeftToRight(Line(less_box, Knob(keep, self._turns).grown(1.4), more_box))

        def dial(about: str) -> Node:
            return Column(Paper(Text(about, SMALL, align=0.5), pad=(6, 3)), buttons.grown(), gap=6)

        return ByDevice(
            dial(tr("Turn the dial. Press it to keep a digit.")),
            {
                Device.TOUCH: keypad(self.put, seat, discreet=True),
                Device.KEYBOARD: dial(tr("Type the digits, or use the dial.")),
            },
        ).grown()
