"""A Coder's look at their own secret. Each one is heard, and counted on the sheet."""

from game.input.actions import Action
from game.play.match.session import MatchSession
from game.rules.match import Act, Move
from game.scenes.framework import Shell
from game.scenes.match.counting import Counting
from game.system.audio import Sound
from game.text import formats
from game.text import match as words
from game.text.buttons import button_name
from game.text.translation import tr
from game.ui.core import Column, Node
from game.ui.desk import Envelope, Window
from game.ui.paint import SMALL
from game.ui.widgets import Heading, Text

_DOUBLED_PRESS = 0.3
_TOO_SHORT = 0.25


class Looking:
    """It lasts one turn. Against the computer the envelope lies open."""

    def __init__(self, shell: Shell, session: MatchSession) -> None:
        self._clock, self._output, self._session = shell.clock, shell.output, session
        self._prompts = shell.prompts
        self._began = self._clock.now
        self._opened: float | None = None

    def _how_to_hear(self) -> str:
        """Opening it never speaks the secret, since the Decoder may be listening."""
        key = button_name(self._prompts.label(Action.NOTES))
        return tr("{key} says your secret aloud.", key=key) if key else ""

    def _count(self) -> None:
        self._session.play(Move(self._session.view.seat, Act.LOOK))
        self._output.play(Sound.ENVELOPE)

    def _open(self) -> None:
        # The Decoder's press, if it was doubled, must not open the envelope in front of them.
        if self._opened is None and self._clock.now >= self._began + _DOUBLED_PRESS:
            self._count()
            self._opened = self._clock.now
            self._output.say(formats.sentences([tr("The envelope is open."), self._how_to_hear()]))

    def shut(self) -> None:
        self._opened = None

    def _let_go(self) -> None:
        if self._opened is not None and self._clock.now - self._opened < _TOO_SHORT:
            self._output.show(
                tr("Keep holding to keep it open. Or choose “Press to open” in Settings."),
                refusal=True,
            )
        self.shut()

    def _toggle(self) -> None:
        if self._opened is None:
            self._open()
        else:
            self.shut()
            self._output.say(tr("The envelope is shut."))

    def say(self) -> None:
        view = self._session.view
        if view.watched:
            self._count()
        self._output.say(words.secret_and_guess(view.coding.secret, view.coding.pending))

    def build(self, counting: Counting, *, hold: bool, brief: bool, narrated: bool) -> Node:
        view = self._session.view
        window = Window(view.seat, view.coding.secret, view.coding.pending)
        control = counting.envelope(self.say)
        if not view.watched:
            return Envelope(window, None, control)
        if narrated:  # The Notes button is then for "Say it aloud".
            if not self._output.brief:
                control.label = formats.sentences([control.label, self._how_to_hear()])
            control.leads = {**control.leads, Action.UP: "say"}
        else:
            control.actions = (Action.NOTES,)
        if hold:
            control.command, control.release = self._open, self._let_go
        else:
            control.command = self._toggle
        how = tr("Cover it, and hold to look") if hold else tr("Cover it, and press to look")
        title = None if brief else Heading(tr("Your secret"), 17, align=0.5)
        address = Column(title, Text(how, SMALL, align=0.5), gap=1, align=0.5)
        return Envelope(None if self._opened is None else window, address, control)
