"""Choosing which key or button does what."""

from dataclasses import dataclass
from functools import partial

from game.input.actions import Action, Device, Input, Press
from game.input.bindings import REMAPPABLE
from game.input.mapper import Mapper
from game.play.preferences import Preferences
from game.scenes import routes
from game.scenes.framework import Scene
from game.text.buttons import action_title, button_name, device_title
from game.text.controls import with_value
from game.text.refusals import DeclinedError
from game.text.translation import tr
from game.ui.core import Column, Flow, Grid, Node
from game.ui.paint import Style
from game.ui.vault import notice, titled
from game.ui.widgets import Button, Heading, Key, Panel, Text, caption, cycled, stepper

_WAIT = 6


def _reminder(device: Device) -> str:
    if device is Device.KEYBOARD:
        return tr(
            "As well as these, Enter always checks, Esc clears, the arrows move and digits place."
        )
    return tr("The d-pad always moves. To reset, hold any button except Pause for 5 seconds.")


@dataclass(eq=False)
class RemapScene(Scene[routes.Remap]):
    mapper: Mapper
    preferences: Preferences

    first_focus = "bind-select"

    def set_up(self) -> None:
        in_hand = self.shell.prompts.device
        self._device = in_hand if in_hand in REMAPPABLE else Device.KEYBOARD
        self._waiting: Action | None = None
        self._until = 0.0

    def tick(self, steps: int) -> None:
        if self._waiting and self.now >= self._until:
            self._cancel()
        self.watch(self._waiting)

    def build(self, style: Style) -> Node:
        if self._waiting:
            return notice(
                "sliders",
                action_title(self._waiting),
                Text(self._request(), 18, align=0.5),
                caption(tr("Nothing changes if you wait."), 0.5),
                Button("cancel", tr("Cancel"), self._cancel),
            )
        keys = []
        for action, code in self.mapper.bindings.tables[self._device].items():
            name = self._name(code)
            content = Flow(Text(action_title(action)).grown(), Heading(name, 17, "accent"))
            listen = partial(self._listen, action)
            keys.append(
                Key(
                    f"bind-{action}",
                    with_value(action_title(action), name),
                    listen,
                    content,
                    (12, 4),
                )
            )
        top = Flow(
            stepper("device", tr("Device"), device_title(self._device), self._step).grown(2),
            Button("reset", tr("Reset"), self._reset).grown(),
        )
        table = Grid(keys, 1 if style.portrait else 3, gap=6).grown()
        body = Panel(Column(top, table, caption(_reminder(self._device), 0.5)), 14)
        return titled(self.nav.back, tr("Keys and buttons"), body)

    def _request(self) -> str:
        if self._device is Device.KEYBOARD:
            return tr("Press the key to use for it.")
        return tr("Press the button to use for it.")

    def _name(self, code: int) -> str:
        return button_name(self.mapper.code_label(self._device, code))

    def _step(self, by: int) -> None:
        self._device = cycled(REMAPPABLE, self._device, by)

    def _listen(self, action: Action) -> None:
        if self._device is not Device.KEYBOARD and self._device not in self.mapper.pads.devices:
            raise DeclinedError(tr("Plug one in first, so that you can press its buttons."))
        self._waiting, self._until = action, self.now + _WAIT
        self.mapper.pads.remapping = True
        self.output.say(self._request())

    def _stop(self) -> None:
        self.interaction.focus, self._waiting = f"bind-{self._waiting}", None
        self.mapper.pads.remapping = False

    def _cancel(self) -> None:
        self._stop()
        self.output.show(tr("Nothing was changed."))

    def _reset(self) -> None:
        stored = self.preferences.settings.bindings
        self.preferences.change(
            bindings={key: table for key, table in stored.items() if key != self._device}
        )
        self.output.show(tr("The keys and buttons are reset."))

    def intercept(self, item: Input) -> bool:
        action, device, bindings = self._waiting, self._device, self.mapper.bindings
        if action is None or not isinstance(item, Press):
            return False
        if item.device is not device or (item.code is None and item.action is Action.BACK):
            self._cancel()
        elif item.code is None:
            raise DeclinedError(tr("That one cannot be changed. Press another."))
        else:
            other = bindings.bind(device, action, item.code)
            self.preferences.change(bindings=bindings.stored())
            self._stop()
            name = self._name(item.code)
            if other:
                moved = self._name(bindings.tables[device][other])
                self.output.show(
                    tr(
                        "{key} was in use, so “{job}” has moved to {other}.",
                        key=name,
                        job=action_title(other),
                        other=moved,
                    )
                )
            else:
                self.output.show(tr("“{job}” is now {key}.", job=action_title(action), key=name))
        return True
