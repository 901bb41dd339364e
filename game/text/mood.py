"""The face that the robot makes as it speaks."""

from enum import StrEnum, auto


class Mood(StrEnum):
    SMUG = auto()
    THINKING = auto()
    PLEASED = auto()
    WORRIED = auto()
    AMAZED = auto()
