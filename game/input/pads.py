"""Gamepads that SDL has a mapping for, and bare arcade sticks that it has not."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller

from game.input.actions import Action, Device, Press, Signal
from game.input.bindings import Bindings
from game.input.holds import Holds

_DPAD = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Action.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Action.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Action.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Action.RIGHT,
}
_AXES = ((Action.LEFT, Action.RIGHT), (Action.UP, Action.DOWN))
_PUSHED, _RELEASED = 0.6, 0.4
_PAD_AXIS_RANGE = 32768
_RUMBLE_MS = 140

_DOWNS = (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
_UPS = (pygame.CONTROLLERBUTTONUP, pygame.JOYBUTTONUP)
_MAPPED = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_PLUGS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
PAD_EVENTS = frozenset(
    (*_DOWNS, *_UPS, *_MAPPED, *_PLUGS, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
)


@dataclass(eq=False, repr=False)
class _Pad:
    id: int
    player: int
    joystick: pygame.joystick.JoystickType
    mapped: controller.Controller | None
    used: bool = False

    @property
    def device(self) -> Device:
        return Device.PAD if self.mapped else Device.STICK


def _mapped(index: int) -> controller.Controller | None:
    return controller.Controller(index) if controller.is_controller(index) else None


class Pads:
    def __init__(self, holds: Holds) -> None:
        pygame.joystick.init()
        controller.init()
        self._holds = holds
        self._pads: dict[int, _Pad] = {}
        self._in_hand: _Pad | None = None
        self._scan()

    @property
    def devices(self) -> list[Device]:
        return [pad.device for pad in self._pads.values()]

    @property
    def first_free_seat(self) -> int:
        """Every seat before this one has a pad."""
        return min(set(range(len(self._pads) + 1)) - {pad.player for pad in self._pads.values()})

    def _scan(self) -> None:
        for index in range(pygame.joystick.get_count()):
            try:
                joystick = pygame.joystick.Joystick(index)
                if joystick.get_instance_id() not in self._pads:
                    self._add(joystick, _mapped(index))
            except pygame.error:
                continue  # Unplugged again already, or not ours to open.

    def _add(
        self, joystick: pygame.joystick.JoystickType, mapped: controller.Controller | None
    ) -> None:
        # A replugged pad has a new id, and takes the seat that it left free.
        pad = _Pad(joystick.get_instance_id(), self.first_free_seat, joystick, mapped)
        self._pads[pad.id] = pad

    def _remove(self, pad: _Pad) -> None:
        del self._pads[pad.id]
        self._holds.release(pad.id)
        if pad is self._in_hand:
            self._in_hand = None
        if pad.mapped:
            pad.mapped.quit()
        pad.joystick.quit()

    def set_aside(self) -> None:
        """Another kind of device is in use, so losing a pad interrupts nobody."""
        self._in_hand = None
        for pad in self._pads.values():
            pad.used = False

    def rumble(self, strength: float) -> None:
        if self._in_hand:
            self._in_hand.joystick.rumble(strength, strength, _RUMBLE_MS)

    def close(self) -> None:
        for pad in list(self._pads.values()):
            self._remove(pad)

    def read(self, event: pygame.Event, bindings: Bindings, now: float) -> Iterator[Press | Signal]:
        if event.type == pygame.JOYDEVICEADDED:
            self._scan()
            yield Signal.PADS_CHANGED
            return
        pad = self._pads.get(event.instance_id)
        if pad and event.type == pygame.JOYDEVICEREMOVED:
            self._remove(pad)
            yield Signal.PAD_LOST if pad.used else Signal.PADS_CHANGED
        # A mapped pad also reports everything as a bare joystick.
        elif pad and (event.type in _MAPPED) == bool(pad.mapped):
            for press in self._presses(pad, event, bindings, now):
                pad.used, self._in_hand = True, pad
                yield press

    def _presses(
        self, pad: _Pad, event: pygame.Event, bindings: Bindings, now: float
    ) -> Iterator[Press]:
        if event.type in _UPS:
            self._holds.up((pad.id, event.button))
        elif event.type in _DOWNS:
            if pad.mapped and event.button in _DPAD:
                press = Press(pad.device, _DPAD[event.button], None, pad.player)
            else:
                action = bindings.action(pad.device, event.button)
                press = Press(pad.device, action, event.button, pad.player)
            yield self._holds.down((pad.id, event.button), press, now)
        elif event.type == pygame.JOYHATMOTION:
            yield from self._lean(pad, "hat", 0, event.value[0], now)
            yield from self._lean(pad, "hat", 1, -event.value[1], now)
        elif event.axis < len(_AXES):
            value = event.value / _PAD_AXIS_RANGE if pad.mapped else event.value
            yield from self._lean(pad, "axis", event.axis, value, now)

    def _lean(self, pad: _Pad, part: str, axis: int, value: float, now: float) -> Iterator[Press]:
        key, action = (pad.id, (part, axis)), _AXES[axis][value > 0]
        if abs(value) < _RELEASED:
            self._holds.up(key)
        elif abs(value) > _PUSHED and self._holds.action(key) is not action:
            yield self._holds.down(key, Press(pad.device, action, None, pad.player), now)
