"""Replays the reasoning that opens a safe."""

from game.input.actions import Action
from game.rules.draft import Draft
from game.scenes import routes
from game.scenes.framework import Scene
from game.scenes.safes.walkthrough import Beat, beat_details, last_beat, step_beats, walkthrough
from game.solver.reasoning.reasoner import prove_safe
from game.solver.reasoning.steps import Step
from game.system.audio import Sound
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Box, Flow, Node
from game.ui.paint import Style
from game.ui.widgets import Button


class ShowHowScene(Scene[routes.ShowHow]):
    first_focus = "next"
    silent = True

    def set_up(self) -> None:
        self._safe = safe = self.route.safe
        text = tr("Only one code fits every row. Follow the steps to find it.")
        self._beats = [Beat(tr("Show me how"), text, Draft.empty(safe.variant))]
        self._page, self._turned = 0, self.now
        self.worker.start(prove_safe(safe), self._proved)

    def _proved(self, steps: tuple[Step, ...]) -> None:
        for step in steps:
            self._beats += step_beats(self._safe, self._beats[-1].notes, step)
        self._beats.append(last_beat(self._safe, self._beats[-1].notes))

    @property
    def _ended(self) -> bool:
        return 0 < self._page == len(self._beats) - 1

    def announcement(self) -> str:
        return self._beats[self._page].spoken

    def details(self) -> list[str]:
        return [*beat_details(self._safe, self._beats[self._page])]

    def _turn(self, by: int) -> None:
        if self._page + by < 0:
            raise DeclinedError(tr("This is the first step."))
        self._page, self._turned = min(self._page + by, len(self._beats) - 1), self.now
        self.view.offsets.pop("scroll-beat", None)
        self.output.play(Sound.BOLTS if self._ended else Sound.HINT)
        self.output.say(self.announcement())

    def build(self, style: Style) -> Node:
        forward = (
            (tr("Done"), self.nav.back) if self._ended else (tr("Next"), lambda: self._turn(1))
        )
        buttons = Flow(
            Button("back", tr("Back"), self.nav.back, Action.BACK).grown(),
            Button(
                "previous", "", lambda: self._turn(-1), icon="left", spoken=tr("Previous")
            ).grown(0.7),
            Button("next", *forward, Action.HINT, primary=True).grown(2),
            gap=4,
        )
        place = tr("{page} of {pages}", page=self._page, pages=len(self._beats) - 1)
        return walkthrough(
            style,
            self._safe,
            self._beats[self._page],
            place if self._page else "",
            Box(buttons, least=(0, 60 if style.roomy else 0)),
            self.shell.presentations[self.route.mode].metal,
            self._turned if self._ended else None,
        )
