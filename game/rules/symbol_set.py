"""How symbols are typed. `text/symbols.py` names each set, and `ui/art/pieces.py` draws it."""

from enum import Enum

from game.rules.refusal import Reason


class SymbolSet(Enum):
    """The `letters` that may be typed for 1, 2 and so on, and the reasons for refusing a code."""

    PEGS = (
        "abcdefgh",
        Reason.UNKNOWN_SYMBOL,
        Reason.REPEATED_SYMBOL,
        Reason.WRONG_NUMBER_OF_SYMBOLS,
    )
    DIGITS = ("", Reason.UNKNOWN_DIGIT, Reason.REPEATED_DIGIT, Reason.WRONG_NUMBER_OF_DIGITS)

    def __init__(self, letters: str, unknown: Reason, repeated: Reason, miscounted: Reason) -> None:
        self.typed = {ord(letter): str(number) for number, letter in enumerate(letters, 1)}
        self.unknown, self.repeated, self.miscounted = unknown, repeated, miscounted
