"""Replays the reasoning that opens a safe."""

from game.input.actions import Action
from game.play.safes.lessons import proof
from game.rules.notes import Notes
from game.scenes import routes
from game.scenes.parts.beats import Beat, proof_beats
from game.scenes.safes.locked import safe_door
from game.scenes.safes.walkthrough import Walkthrough, last_beat
from game.solver import Step
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Flow, Node
from game.ui.paint import Style
from game.ui.vault import Door
from game.ui.widgets import Button


class ShowHowScene(Walkthrough[routes.ShowHow]):
    silent = True

    def set_up(self) -> None:
        safe = self.route.safe
        self._first = Beat(tr("Show me how"), tr("Follow the steps to find the code."), Notes())
        self._impatient = False
        self.show(safe, [self._first])
        self.worker.start(proof(safe), self._proved)

    def _proved(self, found: tuple[tuple[Step, ...], str]) -> None:
        steps, code = found
        beats = [self._first, *proof_beats(steps, Notes())]
        self.show(self.safe, [*beats, last_beat(self.safe, code, beats[-1])], code)
        if self._impatient:
            self.showing.next()

    def _next(self) -> None:
        if self.worker.busy:
            self._impatient = True
        elif self.ended:
            self.nav.back()
        else:
            self.showing.next()

    def _previous(self) -> None:
        if not self.showing.previous():
            raise DeclinedError(tr("This is the first step."))

    def door(self) -> Door:
        plain = self.shell.presentations[self.route.mode].metal
        return safe_door(self.safe.variant, self.safe.locks, plain)

    def controls(self, style: Style) -> Node:
        forward = tr("Done") if self.ended else tr("Next")
        buttons = Flow(
            Button("back", tr("Back"), self.leave, Action.BACK).grown(),
            Button("previous", "", self._previous, icon="left", spoken=tr("Previous")).grown(0.7),
            Button("next", forward, self._next, Action.HINT, primary=True).grown(2),
            gap=4,
        )
        return Box(buttons, least=(0, 56 if style.roomy else 0))
