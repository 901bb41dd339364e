"""Real SDL joysticks with no hardware behind them, made through pygame's own SDL library."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

_GAMEPAD = (1, 6, 15, 0)  # type, axes, buttons, hats
_ARCADE_STICK = (3, 2, 10, 1)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        ("version", ctypes.c_uint16),
        ("shape", ctypes.c_uint16 * 4),
        ("vendor", ctypes.c_uint16),
        ("product", ctypes.c_uint16),
        ("masks", ctypes.c_uint32 * 2),
        ("name", ctypes.c_char_p),
        ("callbacks", ctypes.c_void_p * 7),
    )


@cache
def _sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    found = [
        *package.parent.glob("pygame_ce.libs/libSDL2-2*"),
        *package.glob(".dylibs/libSDL2-2*"),
        *package.glob("SDL2.dll"),
    ]
    library = ctypes.CDLL(str(found[0]))
    library.SDL_JoystickOpen.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """A mapped gamepad, or a `bare` arcade stick with a hat. SDL reads it at the next pump."""

    def __init__(
        self, *, bare: bool = False, name: str = "Virtual", vendor: int = 0, product: int = 1
    ) -> None:
        self.bare = bare
        shape = _ARCADE_STICK if bare else _GAMEPAD
        description = _Description(1, shape, vendor, product, name=name.encode())
        index = _sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._handle = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self._id = _sdl().SDL_JoystickInstanceID(self._handle)

    def button(self, button: int, down: bool) -> None:
        _sdl().SDL_JoystickSetVirtualButton(self._handle, button, int(down))

    def axis(self, axis: int, value: float) -> None:
        _sdl().SDL_JoystickSetVirtualAxis(self._handle, axis, ctypes.c_int16(int(value * 32767)))

    def hat(self, value: int) -> None:
        _sdl().SDL_JoystickSetVirtualHat(self._handle, 0, value)

    def unplug(self) -> None:
        for index in range(_sdl().SDL_NumJoysticks()):
            if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self._id:
                _sdl().SDL_JoystickDetachVirtual(index)
                _sdl().SDL_JoystickClose(self._handle)
                return
