"""Works every kind of device at the level of SDL's events, and counts the inputs."""

from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame

from game.input.actions import DIRECTIONS, Action, Device
from game.input.bindings import CABINET, FIXED_KEYS
from scripts.harness.driver import Driver
from scripts.harness.virtual_pad import VirtualPad

Place = tuple[float, float]
Release = Callable[[], None]

_FIXED = {action: key for key, action in FIXED_KEYS.items()}
_CABINET = {meaning: scancode for scancode, meaning in CABINET.items()}
_DPAD = {
    Action.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Action.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Action.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Action.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
}
_HAT = {
    Action.UP: pygame.HAT_UP,
    Action.DOWN: pygame.HAT_DOWN,
    Action.LEFT: pygame.HAT_LEFT,
    Action.RIGHT: pygame.HAT_RIGHT,
}


def post(kind: int, **fields: object) -> None:
    pygame.event.post(pygame.Event(kind, fields))


class Hands:
    """Whatever goes down is returned as the call that lets it go."""

    def __init__(self, driver: Driver) -> None:
        self._driver = driver
        self.pads: list[VirtualPad] = []
        self.counts: Counter[str] = Counter()

    @property
    def keys(self) -> Device:
        return Device.CABINET if self._driver.app.mapper.cabinet else Device.KEYBOARD

    def key(self, key: int, scancode: int, modifiers: int = 0) -> Release:
        def send(kind: int) -> None:
            self.counts[self.keys] += 1
            post(kind, key=key, scancode=scancode, mod=modifiers)

        send(pygame.KEYDOWN)
        return partial(send, pygame.KEYUP)

    def text(self, text: str) -> None:
        self.counts["text"] += 1
        post(pygame.TEXTINPUT, text=text)

    def wheel(self, notches: int) -> None:
        self.counts["wheel"] += 1
        post(pygame.MOUSEWHEEL, x=0, y=notches)

    def _in_window(self, place: Place) -> Place:
        # Three more turns undo the one that the game gives each pointer.
        for _ in range(3):
            place = self._driver.app.window.upright(*place)
        return place

    def _stroke(self, kinds: tuple[int, int], place: Place, finger: int | None) -> None:
        device = Device.MOUSE if finger is None else Device.TOUCH
        self.counts[f"{device} motion" if pygame.MOUSEMOTION in kinds else device] += 1
        if finger is None:
            self._driver.post_mouse(kinds[0], self._in_window(place))
        else:
            self._driver.post_finger(kinds[1], self._in_window(place), finger)

    def move(self, place: Place, finger: int | None) -> None:
        """Places are fractions of the canvas. With no finger, it is the mouse that moves."""
        self._stroke((pygame.MOUSEMOTION, pygame.FINGERMOTION), place, finger)

    def point(self, start: Place, end: Place, finger: int | None) -> Release:
        self._stroke((pygame.MOUSEBUTTONDOWN, pygame.FINGERDOWN), start, finger)
        return partial(self._stroke, (pygame.MOUSEBUTTONUP, pygame.FINGERUP), end, finger)

    def _work(self, pad: VirtualPad, change: Callable[[], None], undo: Release) -> Release:
        def send(call: Callable[[], None]) -> None:
            if pad in self.pads:
                self.counts[Device.STICK if pad.bare else Device.PAD] += 1
                call()
                # SDL reads a virtual pad at a pump: without one, two changes would cancel out.
                pygame.event.pump()

        send(change)
        return partial(send, undo)

    def button(self, pad: VirtualPad, button: int) -> Release:
        return self._work(
            pad, partial(pad.button, button, True), partial(pad.button, button, False)
        )

    def axis(self, pad: VirtualPad, axis: int, value: float) -> Release:
        return self._work(pad, partial(pad.axis, axis, value), partial(pad.axis, axis, 0))

    def hat(self, pad: VirtualPad, value: int) -> Release:
        return self._work(pad, partial(pad.hat, value), partial(pad.hat, pygame.HAT_CENTERED))

    def plug(self, *, bare: bool) -> None:
        self.pads.append(VirtualPad(bare=bare))

    def unplug(self, pad: VirtualPad) -> None:
        self.pads.remove(pad)
        pad.unplug()

    def act(self, action: Action, pad: VirtualPad | None, player: int = 0) -> Release:
        """Press what now means an action: on a pad, or else on the keyboard or a cabinet's side."""
        tables = self._driver.app.mapper.bindings.tables
        if pad is None and self.keys is Device.CABINET:
            return self.key(0, _CABINET[player, action])
        if pad is None:
            return self.key(_FIXED.get(action) or tables[Device.KEYBOARD][action], 0)
        if action in DIRECTIONS:
            return self.hat(pad, _HAT[action]) if pad.bare else self.button(pad, _DPAD[action])
        return self.button(pad, tables[Device.STICK if pad.bare else Device.PAD][action])
