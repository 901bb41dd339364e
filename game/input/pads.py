"""Gamepads that SDL has a mapping for, and bare arcade sticks that it has not."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations

import pygame
from pygame._sdl2 import controller

from game.input.actions import Action, Device, Press, Signal
from game.input.bindings import Bindings
from game.input.holds import Holds
from game.input.labels import TRIGGERS, Make, is_encoder, make_of
from game.input.twins import Twins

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
_LONGEST_THOUGHT = 600.0  # seconds between two presses of someone who is still playing

_DOWNS = (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN)
_UPS = (pygame.CONTROLLERBUTTONUP, pygame.JOYBUTTONUP)
_MAPPED = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_PLUGS = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)
PAD_EVENTS = frozenset(
    (*_DOWNS, *_UPS, *_MAPPED, *_PLUGS, pygame.JOYAXISMOTION, pygame.JOYHATMOTION)
)


@dataclass(eq=False, repr=False)
class _Pad:
    """`leans` says which way each axis leans, or None, once it has been seen at rest."""

    id: int
    player: int
    joystick: pygame.joystick.JoystickType
    mapped: controller.Controller | None
    make: Make
    used: bool = False
    leans: dict[tuple[str, int], bool | None] = field(default_factory=dict)

    @property
    def device(self) -> Device:
        return Device.PAD if self.mapped else Device.STICK

    def rests(self, axis: int) -> bool:
        if self.mapped:
            return abs(self.mapped.get_axis(axis)) < _RELEASED * _PAD_AXIS_RANGE
        return axis < self.joystick.get_numaxes() and abs(self.joystick.get_axis(axis)) < _RELEASED


def _mapped(index: int, joystick: pygame.joystick.JoystickType) -> controller.Controller | None:
    if is_encoder(joystick.get_name(), joystick.get_guid()) or not controller.is_controller(index):
        return None
    return controller.Controller(index)


class Pads:
    def __init__(self, holds: Holds) -> None:
        pygame.joystick.init()
        controller.init()
        self._holds = holds
        self._pads: dict[int, _Pad] = {}
        self._in_hand: _Pad | None = None
        self._pressed_at = 0.0
        self._twins = Twins()
        self.remapping = False
        self._scan()

    @property
    def make(self) -> Make:
        """That of the gamepad in hand, or else of the first."""
        for pad in (self._in_hand, *self._pads.values()):
            if pad and pad.mapped:
                return pad.make
        return Make.XBOX

    def in_use(self, now: float) -> bool:
        return self._in_hand is not None and now - self._pressed_at < _LONGEST_THOUGHT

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
                    self._add(joystick, _mapped(index, joystick))
            except pygame.error:
                continue  # Unplugged again already, or not ours to open.

    def _add(
        self, joystick: pygame.joystick.JoystickType, mapped: controller.Controller | None
    ) -> None:
        # A replugged pad has a new id, and takes the seat that it left free.
        make = make_of(mapped.name if mapped else "", joystick.get_guid())
        pad = _Pad(joystick.get_instance_id(), self.first_free_seat, joystick, mapped, make)
        self._pads[pad.id] = pad

    def _remove(self, pad: _Pad) -> None:
        del self._pads[pad.id]
        self._holds.release(pad.id)
        self._twins.forget(pad.id)
        if pad is self._in_hand:
            self._in_hand = None
        if pad.mapped:
            pad.mapped.quit()
        pad.joystick.quit()

    def end_frame(self, now: float) -> None:
        """Call this after each batch of events. An axis pinned since plug-in is no player's."""
        self._twins.last_frame = now
        for pad in self._pads.values():
            if not pad.leans:
                resting = [
                    ("axis", axis) for axis in (*range(len(_AXES)), *TRIGGERS) if pad.rests(axis)
                ]
                pad.leans = dict.fromkeys([("hat", 0), ("hat", 1), *resting])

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
            yield from self._presses(pad, event, bindings, now)

    def _presses(
        self, pad: _Pad, event: pygame.Event, bindings: Bindings, now: float
    ) -> Iterator[Press]:
        if event.type in _UPS:
            self._up(pad, event.button)
        elif event.type in _DOWNS:
            if pad.mapped and event.button in _DPAD:
                press = Press(pad.device, _DPAD[event.button])
            else:
                press = Press(pad.device, bindings.action(pad.device, event.button), event.button)
            yield from self._down(pad, event.button, press, now)
        elif event.type == pygame.JOYHATMOTION:
            yield from self._lean(pad, ("hat", 0), event.value[0], now)
            yield from self._lean(pad, ("hat", 1), -event.value[1], now)
        elif event.axis < len(_AXES):
            value = event.value / _PAD_AXIS_RANGE if pad.mapped else event.value
            yield from self._lean(pad, ("axis", event.axis), value, now)
        elif pad.mapped and (code := TRIGGERS.get(event.axis)):
            press = Press(pad.device, bindings.action(pad.device, code), code)
            # Fingers rest on triggers, so one with no job is no input.
            if press.action or self.remapping or event.value < _RELEASED * _PAD_AXIS_RANGE:
                yield from self._push(
                    pad, ("axis", event.axis), event.value / _PAD_AXIS_RANGE, press, now
                )

    def _lean(self, pad: _Pad, axis: tuple[str, int], value: float, now: float) -> Iterator[Press]:
        return self._push(pad, axis, value, Press(pad.device, _AXES[axis[1]][value > 0]), now)

    def _push(
        self, pad: _Pad, axis: tuple[str, int], value: float, press: Press, now: float
    ) -> Iterator[Press]:
        if abs(value) < _RELEASED and pad.leans:
            pad.leans[axis] = None
            self._up(pad, axis)
        elif abs(value) > _PUSHED and axis in pad.leans and pad.leans[axis] != (value > 0):
            pad.leans[axis] = value > 0
            self._up(pad, axis)
            yield from self._down(pad, axis, press, now)

    def _down(self, pad: _Pad, part: Hashable, press: Press, now: float) -> Iterator[Press]:
        mapped = {other.id for other in self._pads.values() if other.mapped}
        counts = self._twins.press((pad.id, part), press, pad.make, now, mapped)
        self._reseat()
        if counts:
            pad.used, self._in_hand, self._pressed_at = True, pad, now
            yield self._holds.down((pad.id, part), replace(press, player=pad.player), now)

    def _up(self, pad: _Pad, part: Hashable) -> None:
        self._holds.up((pad.id, part))
        # A gamepad's lean proves nothing: its double may have another dead zone.
        leant = isinstance(part, tuple) and part[0] == "axis"
        witnesses = [
            one.id for one in self._pads.values() if not leant or not (one.mapped or pad.mapped)
        ]
        self._twins.release((pad.id, part), witnesses)
        self._reseat()

    def _reseat(self) -> None:
        """Twins share a seat, and other pads do not."""
        for first, later in combinations(self._pads.values(), 2):
            twins = self._twins.are(first.id, later.id)
            if twins and later.player != first.player:
                kept, freed = sorted((first.player, later.player))
                for pad in self._pads.values():
                    pad.player = kept if pad.player == freed else pad.player - (pad.player > freed)
            elif not twins and later.player == first.player:
                later.player = self.first_free_seat
