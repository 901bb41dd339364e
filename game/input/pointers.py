"""The mouse and fingers, with each tap counted once."""

from collections.abc import Callable

import pygame

from game.input.actions import Device, Pointer, Stroke

_FINGER_STROKES = {
    pygame.FINGERDOWN: Stroke.DOWN,
    pygame.FINGERMOTION: Stroke.MOVE,
    pygame.FINGERUP: Stroke.UP,
}
_MOUSE_STROKES = {
    pygame.MOUSEBUTTONDOWN: Stroke.DOWN,
    pygame.MOUSEMOTION: Stroke.MOVE,
    pygame.MOUSEBUTTONUP: Stroke.UP,
}
POINTER_EVENTS = frozenset(_FINGER_STROKES | _MOUSE_STROKES)
_TWIN_SECONDS = 0.25
_LONGEST_TAP = 5.0
_TWIN_DISTANCE = 0.02


def _are_twins(one: Pointer, other: Pointer) -> bool:
    near = max(abs(one.x - other.x), abs(one.y - other.y)) < _TWIN_DISTANCE
    return near and one.device is not other.device


class Pointers:
    """Some drivers report a tap as a finger and again as a click; the later one is dropped."""

    def __init__(self, upright: Callable[[float, float], tuple[float, float]]) -> None:
        self._upright = upright
        self._recent: dict[tuple[Device, int], tuple[Pointer, float]] = {}
        self._twins: set[tuple[Device, int]] = set()

    def read(self, event: pygame.Event, window: tuple[int, int], now: float) -> Pointer | None:
        if event.type in _FINGER_STROKES:
            place = self._upright(event.x, event.y)
            pointer = Pointer(Device.TOUCH, event.finger_id, _FINGER_STROKES[event.type], *place)
        elif getattr(event, "touch", False):
            return None
        elif getattr(event, "button", pygame.BUTTON_LEFT) != pygame.BUTTON_LEFT:
            right = (event.type, event.button) == (pygame.MOUSEBUTTONDOWN, pygame.BUTTON_RIGHT)
            place = self._upright(event.pos[0] / window[0], event.pos[1] / window[1])
            return Pointer(Device.MOUSE, 0, Stroke.SECONDARY, *place) if right else None
        elif getattr(event, "rel", None) == (0, 0):
            return None  # The window has opened under a mouse that nobody is touching.
        else:
            place = self._upright(event.pos[0] / window[0], event.pos[1] / window[1])
            pointer = Pointer(Device.MOUSE, 0, _MOUSE_STROKES[event.type], *place)
        key = (pointer.device, pointer.id)
        if pointer.stroke is Stroke.DOWN:
            self._twins.discard(key)
            self._recent = {k: seen for k, seen in self._recent.items() if now < seen[1]}
            if any(_are_twins(pointer, other) for other, _ in self._recent.values()):
                self._twins.add(key)
        if key in self._twins:
            if pointer.stroke is Stroke.UP:
                self._twins.remove(key)
            return None
        if pointer.stroke is not Stroke.MOVE:
            lasts = _LONGEST_TAP if pointer.stroke is Stroke.DOWN else _TWIN_SECONDS
            self._recent[key] = (pointer, now + lasts)
        return pointer
