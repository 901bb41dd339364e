"""Play with one switch: the focus walks through the controls by itself, and the switch presses."""

from dataclasses import replace
from typing import Any

from game.app.stage import Stage
from game.input.actions import Action, Device, Input, Press
from game.play.profile import Profile
from game.scenes.framework import Scene
from game.system.clock import Clock
from game.ui.widgets.focus import step_focus

_FIRST_WAIT = 2
"""In steps: a new screen takes longer to take in, and a control may be wanted twice."""


class Scanner:
    def __init__(self, stage: Stage, profile: Profile, clock: Clock) -> None:
        self._stage, self._profile, self._clock = stage, profile, clock
        self._scene: Scene[Any] | None = None
        self._rested = clock.now
        self._pressed = ""

    @property
    def _step(self) -> float:
        return self._profile.settings.scan_tenths / 10

    def _wait(self) -> None:
        self._rested = self._clock.now + self._step * (_FIRST_WAIT - 1)

    def heard(self, item: Input) -> Input:
        """A switch may send Space or Enter. All else works as usual, for whoever is helping."""
        if not (self._step and isinstance(item, Press)):
            return item
        self._wait()
        if item.device is Device.KEYBOARD and item.action is Action.CHECK:
            item = replace(item, action=Action.SELECT)
        if item.action is Action.SELECT:
            self._pressed = self._stage.scene.interaction.focus
        return item

    def tick(self) -> None:
        if not self._step:
            return
        scene, pressed, self._pressed = self._stage.scene, self._pressed, ""
        if scene is not self._scene:
            self._scene = scene
            self._wait()
        elif scene.in_game and pressed.startswith("key-") and pressed == scene.interaction.focus:
            # The next symbol may be an earlier one, which would otherwise be a whole lap away.
            keys = (name for name in self._stage.page.controls if name.startswith("key-"))
            scene.interaction.focus, scene.stale = next(keys, pressed), True
        elif self._clock.now >= self._rested + self._step:
            self._rested = self._clock.now
            scene.stale |= step_focus(self._stage.page, 1)
