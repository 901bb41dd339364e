"""The operator's PIN, entered so that an onlooker cannot read it from a cursor."""

from game.input.actions import Action
from game.kiosk.config import LONGEST_PIN
from game.rules.variant import DIGITS
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.parts.covered_keys import FIRST_FOCUS, CoveredKeys
from game.system.audio import Sound
from game.text.refusals import DeclinedError
from game.text.translation import tr, trn
from game.ui.core import Box, Column, Flow, Node, Scroll
from game.ui.desk import HIDDEN, Envelope, Note, Window, wood
from game.ui.paint import Style
from game.ui.vault import Backdrop
from game.ui.widgets import Button


class PinScene(Scene[routes.Pin]):
    first_focus = FIRST_FOCUS
    deletes = True

    def set_up(self) -> None:
        self._pin = ""
        self._keys = CoveredKeys(self.output, self._choices, self._put)

    def _choices(self) -> str:
        if len(self._pin) == LONGEST_PIN:
            raise DeclinedError(tr("No PIN is longer than this."))
        return DIGITS.alphabet

    def _count(self) -> str:
        return trn("{count} digit entered.", "{count} digits entered.", len(self._pin))

    def _put(self, digit: str) -> None:
        self._choices()
        self._pin += digit
        self.output.say(self._count())

    def enter(self, text: str) -> None:
        self._keys.put(text)

    def _delete(self) -> None:
        if not self._pin:
            raise DeclinedError(tr("There is nothing to delete."))
        self._pin = self._pin[:-1]
        self._keys.reset()
        self.output.play(Sound.CLEAR)
        self.output.say(self._count())

    def _done(self) -> None:
        self._keys.finish()
        pin, self._pin = self._pin, ""
        self.route.check(pin)
        self.nav.back()
        self.route.done()

    def build(self, style: Style) -> Node:
        hidden = HIDDEN * min(len(self._pin), DIGITS.length - 1)
        count = self._count() if self._pin else None
        content = Column(
            Note(None, tr("Enter the PIN"), tr("Cover the window with a hand."), count),
            Envelope(Window(None, hidden + self._keys.digit, lit=len(hidden))),
            self._keys.build(None),
            Flow(
                Button("back", tr("Back"), self.nav.back, Action.BACK).grown(),
                Button("delete", tr("Delete"), self._delete, Action.DELETE).grown(),
                Button("done", tr("Done"), self._done, Action.CHECK, primary=True).grown(1.4),
                gap=5,
            ),
        )
        low = Column(Box(content, least=(0, 420)), align=0.85 if style.portrait else 0.5)
        return Backdrop(Box(Scroll("pin", low), most=(420, 1e4)), wood)
