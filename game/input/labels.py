"""What is printed on a key or button. `game.text.buttons` puts these into words."""

from dataclasses import dataclass
from enum import Enum, auto


class Named(Enum):
    """Keys and buttons whose names differ between languages."""

    ENTER = auto()
    ESCAPE = auto()
    SPACE = auto()
    BACKSPACE = auto()
    DELETE = auto()
    CROSS = auto()
    CIRCLE = auto()
    SQUARE = auto()
    TRIANGLE = auto()


@dataclass(frozen=True)
class Numbered:
    """A button of an arcade stick or a cabinet, counted from 1."""

    number: int


Label = Named | Numbered | str
"""A plain string, such as "H" or "L1", is printed the same everywhere."""

_SHAPES = (Named.CROSS, Named.CIRCLE, Named.SQUARE, Named.TRIANGLE)
_SONY_SHOULDERS = ("L3", "R3", "L1", "R1")


class Make(Enum):
    """A kind of gamepad. The value lists its buttons in SDL's order."""

    XBOX = ("A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB")
    PS3 = (*_SHAPES, "Select", "PS", "Start", *_SONY_SHOULDERS)
    PS4 = (*_SHAPES, "Share", "PS", "Options", *_SONY_SHOULDERS)
    PS5 = (*_SHAPES, "Create", "PS", "Options", *_SONY_SHOULDERS)
    # SDL 2 reports these face buttons by their letters, not by their places.
    NINTENDO = ("A", "B", "X", "Y", "−", "Home", "+", "L3", "R3", "L", "R")

    def label(self, button: int) -> Label:
        labels: tuple[Label, ...] = self.value
        if button in TRIGGERS.values():
            return _TRIGGER_NAMES.get(self, ("L2", "R2"))[button - min(TRIGGERS.values())]
        return labels[button] if button < len(labels) else Numbered(button + 1)


TRIGGERS = {4: 100, 5: 101}
"""SDL's two trigger axes, and the buttons that they are bound as."""
_TRIGGER_NAMES = {Make.XBOX: ("LT", "RT"), Make.NINTENDO: ("ZL", "ZR")}
_MAKES_BY_WORD = {
    "ps3": Make.PS3,
    "playstation(r)3": Make.PS3,
    "ps5": Make.PS5,
    "dualsense": Make.PS5,
    "ps4": Make.PS4,
    "dualshock": Make.PS4,
    "nintendo": Make.NINTENDO,
    "switch": Make.NINTENDO,
    "joy-con": Make.NINTENDO,
}
_MAKES_BY_VENDOR = {0x054C: Make.PS4, 0x057E: Make.NINTENDO}
_ENCODERS = ("xin-mo", "ultimarc")
_XIN_MO = (0x16C0, 0x05E1)  # It is also sold under other names.


def _vendor(guid: str) -> int:
    return int.from_bytes(bytes.fromhex(guid)[4:6], "little")


def is_encoder(name: str, guid: str) -> bool:
    """SDL calls some arcade encoders gamepads, though their owners wire and number the buttons."""
    product = int.from_bytes(bytes.fromhex(guid)[8:10], "little")
    return (_vendor(guid), product) == _XIN_MO or any(word in name.lower() for word in _ENCODERS)


def make_of(name: str, guid: str) -> Make:
    """pygame does not pass on SDL's own answer."""
    by_vendor = _MAKES_BY_VENDOR.get(_vendor(guid), Make.XBOX)
    return next((make for word, make in _MAKES_BY_WORD.items() if word in name.lower()), by_vendor)
