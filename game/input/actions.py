"""What the rest of the game knows about input."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto


class Device(StrEnum):
    KEYBOARD = "keyboard"
    MOUSE = "mouse"
    TOUCH = "touch"
    PAD = "pad"
    STICK = "stick"
    CABINET = "cabinet"

    @property
    def points(self) -> bool:
        return self in (Device.MOUSE, Device.TOUCH)

    @property
    def has_stick(self) -> bool:
        return self in (Device.PAD, Device.STICK, Device.CABINET)


class Action(StrEnum):
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    PREVIOUS = "previous"
    SELECT = "select"
    CHECK = "check"
    DELETE = "delete"
    CLEAR = "clear"
    BACK = "back"
    PAUSE = "pause"
    HINT = "hint"
    NOTES = "notes"
    UNDO = "undo"
    REREAD = "reread"
    FULLSCREEN = "fullscreen"


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}

FALLBACKS = {Action.CHECK: Action.SELECT, Action.DELETE: Action.BACK, Action.BACK: Action.CLEAR}
"""What an action means on a screen that has no control for it."""


@dataclass(frozen=True)
class Press:
    """A key, button or direction going down. `code` is what a binding would store.

    `player` numbers the pads from 0; it is None for the devices that everyone shares.
    """

    device: Device
    action: Action | None = None
    code: int | None = None
    player: int | None = None
    digit: str = ""
    repeated: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Pasted:
    """The clipboard's text, in a text field. It may be empty, or of any length."""

    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method holds so far. Empty text, or `Typed`, ends it."""

    text: str


class Stroke(Enum):
    DOWN = auto()
    MOVE = auto()
    UP = auto()
    SECONDARY = auto()  # the right button, going down


@dataclass(frozen=True)
class Pointer:
    """The mouse or one finger, at a place given as fractions of the canvas."""

    device: Device
    id: int
    stroke: Stroke
    x: float
    y: float


@dataclass(frozen=True)
class Wheel:
    notches: float


class Signal(Enum):
    CLOSE = auto()  # the window's close button, Alt+F4 or Cmd+Q
    TERMINATE = auto()
    FOCUS_LOST = auto()
    PAD_LOST = auto()  # one that was in use
    EXPOSED = auto()
    MAXIMISED = auto()
    PADS_CHANGED = auto()
    AUDIO_LOST = auto()
    SPEECH = auto()  # turns it on or off
    OPERATOR = auto()
    RESET_BUTTONS = auto()


Input = Press | Typed | Pasted | Composing | Pointer | Wheel
