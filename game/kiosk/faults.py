"""What can be wrong with a kiosk file, as values. `game.text.kiosk` words them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto


class Problem(Enum):
    UNREADABLE = auto()
    TOO_LARGE = auto()
    NOT_UTF_8 = auto()
    LONG_SETTING = auto()
    SYNTAX = auto()
    BACKSLASH = auto()
    UNKNOWN_KEY = auto()
    SET_TWICE = auto()
    NOT_WHOLE = auto()
    NOT_TRUTH = auto()
    NOT_A_CHOICE = auto()
    MISSPELT_CHOICE = auto()
    NOT_A_LIST = auto()
    EMPTY_LIST = auto()
    NOT_A_PIN = auto()
    NOT_A_STRING = auto()
    TOO_LONG = auto()
    CONTROL_CHARACTER = auto()
    NOT_A_COLOUR = auto()
    NOT_HOURS = auto()
    AMBIGUOUS_HOURS = auto()
    # The rest are warnings.
    EMPTY_FILE = auto()
    PICTURE_UNREADABLE = auto()
    NOT_A_PICTURE = auto()
    CMYK_PICTURE = auto()
    PICTURE_TOO_LARGE = auto()
    LOW_CONTRAST = auto()
    BAD_TRANSLATION = auto()
    UNKNOWN_LANGUAGE = auto()
    UNUSED_WORDS = auto()
    UNDRAWABLE = auto()


@dataclass(frozen=True)
class Fault:
    """`line` is 0 where the fault is the whole file's. `details` fill the message's places."""

    problem: Problem
    details: Mapping[str, str | int] = field(default_factory=dict)
    key: str = ""
    line: int = 0

    @property
    def is_error(self) -> bool:
        """An error sends the kiosk back to its last good settings, and stops one that has none."""
        return self.problem.value < Problem.EMPTY_FILE.value


class FaultError(Exception):
    """Raised where a fault is found, and caught where its key and line are known."""

    def __init__(self, problem: Problem, **details: str | int) -> None:
        super().__init__(problem)
        self.fault = Fault(problem, details)
