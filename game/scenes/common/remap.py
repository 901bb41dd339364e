"""Choosing which key or button does what."""

import math
from dataclasses import dataclass
from functools import partial

from game.input.actions import Action, Device, Input, Press
from game.input.bindings import REMAPPABLE, code_name
from game.input.mapper import Mapper
from game.play.preferences import Preferences
from game.scenes import routes
from game.scenes.base import Scene
from game.text.refusals import DeclinedError
from game.ui.buttons import Button, Key, cycled, stepper
from game.ui.frames import notice, titled
from game.ui.layout import Column, Flow, Grid, Node
from game.ui.style import Style
from game.ui.text import Heading, Text, caption

_WAIT = 6
_DEVICES = {Device.KEYBOARD: "Keyboard", Device.PAD: "Gamepad", Device.STICK: "Arcade stick"}
_TITLES = {
    Action.SELECT: "Place or press",
    Action.DELETE: "Delete last",
    Action.CLEAR: "Clear row",
    Action.REREAD: "Say a row",
}
_FIXED = "As well as these, Enter always checks, Esc clears, the arrows move and digits place."
_RESCUE = "The d-pad always moves. Hold any button for 5 seconds to reset the buttons."


def _title(action: Action) -> str:
    return _TITLES.get(action, action.capitalize())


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
        self.watch(self._waiting and math.ceil(self._until - self.now))

    def build(self, style: Style) -> Node:
        keyboard = self._device is Device.KEYBOARD
        if self._waiting:
            return notice(
                "sliders",
                _title(self._waiting),
                Text(self._request(), 18, align=0.5),
                caption(f"Nothing changes if you wait {math.ceil(self._until - self.now)} s.", 0.5),
                Button("cancel", "Cancel", self._cancel),
            )
        keys = []
        for action, code in self.mapper.bindings.tables[self._device].items():
            name = code_name(self._device, code)
            content = Flow(Text(_title(action)).grown(), Heading(name, 17, "accent"))
            listen = partial(self._listen, action)
            keys.append(
                Key(f"bind-{action}", f"{_title(action)}: {name}", listen, content, (12, 4))
            )
        top = Flow(
            stepper("device", "Device", _DEVICES[self._device], self._step).grown(2),
            Button("reset", "Reset", self._reset).grown(),
        )
        table = Grid(keys, 1 if style.portrait else 3, gap=6).grown()
        body = Column(top, table, caption(_FIXED if keyboard else _RESCUE, 0.5))
        return titled(self.nav.back, "Keys and buttons", body)

    def _request(self) -> str:
        return f"Press the {'key' if self._device is Device.KEYBOARD else 'button'} to use for it."

    def _step(self, by: int) -> None:
        self._device = cycled(REMAPPABLE, self._device, by)

    def _listen(self, action: Action) -> None:
        if self._device is not Device.KEYBOARD and self._device not in self.mapper.pads.devices:
            raise DeclinedError("Plug one in first, so that you can press its buttons.")
        self._waiting, self._until = action, self.now + _WAIT
        self.output.say(self._request())

    def _stop(self) -> None:
        self.view.focus, self._waiting = f"bind-{self._waiting}", None

    def _cancel(self) -> None:
        self._stop()
        self.output.show("Nothing was changed.")

    def _reset(self) -> None:
        stored = self.preferences.settings.bindings
        self.preferences.change(
            bindings={key: table for key, table in stored.items() if key != self._device}
        )
        self.output.show("They are back as they first were.")

    def intercept(self, item: Input) -> bool:
        action, device, bindings = self._waiting, self._device, self.mapper.bindings
        if action is None or not isinstance(item, Press):
            return False
        if item.device is not device or (item.code is None and item.action is Action.BACK):
            self._cancel()
        elif item.code is None:
            raise DeclinedError("That one always keeps its own job. Press another.")
        else:
            other = bindings.bind(device, action, item.code)
            self.preferences.change(bindings=bindings.stored())
            self._stop()
            name = code_name(device, item.code)
            if other:
                moved = code_name(device, bindings.tables[device][other])
                self.output.show(f"{name} was in use, so “{_title(other)}” has moved to {moved}.")
            else:
                self.output.show(f"“{_title(action)}” is now {name}.")
        return True
