"""Takes one input to the control or screen that it is meant for."""

import math

from game.app.holding import Holding
from game.app.narrator import Rereader
from game.app.stage import Stage
from game.input.actions import (
    DIRECTIONS,
    FALLBACKS,
    Action,
    Composing,
    Device,
    Input,
    Pasted,
    Pointer,
    Press,
    Stroke,
    Typed,
    Wheel,
)
from game.input.mapper import Mapper
from game.play.profile import Profile
from game.rules.refusal import RefusalError
from game.scenes.framework import Shell
from game.system.audio import Sound
from game.text.refusals import DeclinedError, refusal_text
from game.text.translation import tr
from game.ui.core import Command, Control, Page
from game.ui.paint import NEVER
from game.ui.widgets.focus import move_focus, step_focus

_TABS = {Action.NEXT: 1, Action.PREVIOUS: -1}
_DOUBLE_CLICK = 0.3
_SAME_PLACE = 0.01


def _bound(page: Page, action: Action) -> Control | None:
    return next((control for control in page.controls.values() if action in control.actions), None)


def _click(control: Control) -> Sound:
    return Sound.BACK if Action.BACK in control.actions else Sound.PRESS


class Dispatcher:
    def __init__(self, shell: Shell, stage: Stage, profile: Profile, mapper: Mapper) -> None:
        self._nav, self._clock, self._output = shell.nav, shell.clock, shell.output
        self._prompts, self._stage, self._profile = shell.prompts, stage, profile
        self._rereader = Rereader()
        self._opening = (NEVER, (0.0, 0.0))
        self._mapper, self._holding = mapper, Holding()
        self._unanswered: Control | None = None
        profile.disk.before_flush(self._answer_at_once)

    def follow_hold(self) -> None:
        """After each frame's input."""
        self._holding.follow(self._stage.scene)

    def handle(self, item: Input) -> None:
        scene = self._stage.scene
        if self._clock.now < scene.deaf_until:
            return
        try:
            if scene.intercept(item):
                scene.stale |= isinstance(item, Press | Pasted | Composing) or (
                    isinstance(item, Pointer) and item.stroke is Stroke.DOWN
                )
            else:
                self._route(item)
        except (RefusalError, DeclinedError) as refusal:
            # A held key that has done all it can is no mistake.
            if not (isinstance(item, Press) and item.repeated):
                self._stage.scene.refused(refusal_text(refusal))
            scene.stale = True

    def _route(self, item: Input) -> None:
        stage = self._stage
        if isinstance(item, Press):
            scene = stage.scene
            self._press(item)
            scene.stale |= bool(item.action or item.digit)
        elif isinstance(item, Typed | Pasted):
            stage.scene.stale = True
            self._enter(item.text)
        elif isinstance(item, Pointer):
            self._point(item)
        elif isinstance(item, Wheel):
            stage.pointing.wheel(stage.page, item.notches)

    def _point(self, pointer: Pointer) -> None:
        stage, place = self._stage, (pointer.x, pointer.y)
        # The second half of a double click would land on whatever the first half opened.
        opened_at, opened_by = self._opening
        soon = pointer.stroke is Stroke.DOWN and self._clock.now - opened_at < _DOUBLE_CLICK
        if soon and math.dist(place, opened_by) < _SAME_PLACE:
            return
        scene = stage.scene
        if worked := stage.pointing.follow(
            stage.page, pointer, self._clock.now, drag=self._profile.settings.drag
        ):
            control = worked[0]
            if control.release:
                self._holding.add(
                    scene, control.release, lambda: control.id in scene.interaction.pressed
                )
            self._work(*worked)
            if self._nav.top is not scene:
                self._opening = (self._clock.now, place)

    def _enter(self, text: str) -> None:
        self._output.moving_on()
        self._stage.scene.interaction.navigated = False
        self._stage.scene.enter(text)

    def _press(self, press: Press) -> None:
        stage, action = self._stage, press.action
        scene = stage.scene
        if (
            action not in (Action.PAUSE, Action.REREAD)
            and None not in (press.player, scene.player)
            and press.player != scene.player
        ):
            self._output.show(tr("It is the other player’s turn."), refusal=True)
        elif press.digit:
            self._enter(press.digit)
        elif action is Action.FULLSCREEN and self._profile.offer.own_machine:
            self._profile.change(fullscreen=not self._profile.settings.fullscreen)
        elif action is Action.REREAD:
            self._output.say(self._rereader.next_part(scene, stage.page))
        elif action and (focused := self._focused()) and action in focused.steers:
            self._mapper.claim(press)
            if not press.repeated:
                self._work(focused, focused.steers[action])
        elif action in DIRECTIONS or action in _TABS:
            page = stage.page
            moved = (
                step_focus(page, _TABS[action])
                if action in _TABS
                else move_focus(page, DIRECTIONS[action])
            )
            if moved:
                self._output.play(Sound.MOVE)
        elif action and (control := self._target(action, press.device)):
            if control.release:
                self._holding.add(scene, control.release, self._mapper.claim(press))
            self._work(control, control.command)
        elif action is Action.PAUSE and scene.question:
            stage.interrupt()
        elif action:
            scene.unclaimed(action)

    def _focused(self) -> Control | None:
        page = self._stage.page
        return page.controls.get(page.interaction.focus)

    def _target(self, action: Action | None, device: Device) -> Control | None:
        page = self._stage.page
        if action is Action.CHECK and device is Device.KEYBOARD and not self._stage.enter_checks():
            action = Action.SELECT
        while action and action is not Action.SELECT:
            if control := _bound(page, action):
                return control
            action = FALLBACKS.get(action)
        return self._focused() if action else None

    def _answer_at_once(self) -> None:
        """A command is about to wait for the disk. Its result must wait too, but not its press."""
        if control := self._unanswered:
            self._unanswered = None
            self._output.audio.play(_click(control))
            self._stage.push_in(control)

    def _work(self, control: Control, command: Command) -> None:
        output = self._output
        scene, cues, lines = self._stage.scene, output.cue_count, len(output.lines)
        output.moving_on()
        self._unanswered = control
        try:
            command()
            if self._unanswered and output.cue_count == cues:
                output.play(_click(control))
        finally:
            self._unanswered = None
        scene.stale = True
        if self._prompts.device.points and self._nav.top is scene and len(output.lines) == lines:
            after = self._stage.page.controls.get(control.id)
            if after and after.label != control.label:
                output.say(after.label)
