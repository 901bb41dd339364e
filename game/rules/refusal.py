"""The one way in which the rules say no."""

from enum import Enum, auto


class Reason(Enum):
    # A code
    UNKNOWN_SYMBOL = auto()
    UNKNOWN_DIGIT = auto()
    REPEATED_SYMBOL = auto()
    REPEATED_DIGIT = auto()
    WRONG_NUMBER_OF_SYMBOLS = auto()
    WRONG_NUMBER_OF_DIGITS = auto()
    # A custom variant
    SLOTS_OUT_OF_RANGE = auto()
    SYMBOLS_OUT_OF_RANGE = auto()
    GUESSES_OUT_OF_RANGE = auto()
    FEWER_SYMBOLS_THAN_SLOTS = auto()
    # The row being built
    ROW_FULL = auto()
    ROW_EMPTY = auto()
    ROW_HAS_GAP = auto()
    ROW_REPEATED = auto()
    # A round
    GAME_OVER = auto()
    UNDO_IS_FOR_PRACTICE = auto()
    NOTHING_TO_UNDO = auto()
    NO_HINTS = auto()
    NO_HINTS_FOR_LOCK = auto()
    DAY_NOT_COME = auto()
    DAY_SPENT = auto()
    ID_LENGTH = auto()
    ID_WRONG = auto()
    ID_OF_A_HEIST = auto()
    ID_OF_A_PUZZLE = auto()
    # A Heist
    NOTHING_TO_DRILL = auto()
    TOO_LATE_TO_DRILL = auto()
    SACK_TOO_DEAR = auto()
    ALARM_SHUT = auto()
    # A name
    NAME_EMPTY = auto()
    INITIALS_TOO_FEW = auto()
    NAME_BLOCKED = auto()
    # A match
    OUT_OF_TURN = auto()
    CLUE_TOO_LARGE = auto()
    CLUE_UNFINISHED = auto()
    FOUR_SQUARES = auto()
    CLUES_ARE_AUTOMATIC = auto()
    NO_CLUE_YET = auto()
    NO_NEXT_GAME = auto()
    CHAPTER_LOCKED = auto()


class RefusalError(Exception):
    """A move that is not allowed. `facts` are the figures that explain it."""

    def __init__(self, reason: Reason, **facts: int) -> None:
        super().__init__(reason.name)
        self.reason, self.facts = reason, facts
