"""The half-minute lesson: stamp one clue as Coder, then crack a number as Decoder."""

from game.rules.feedback import Row, feedback
from game.rules.shapes import Shape, Shapes
from game.rules.variant import DIGITS, Code

CODER_SECRET, CODER_GUESS = "5246", "1234"
DECODER_SECRET = "5679"
EXAMPLE_ROWS = tuple(
    Row(guess, feedback(CODER_SECRET, guess))
    for guess in (CODER_GUESS, "7890", "1256", "5264", CODER_SECRET)
)
"""A whole game, for a glance."""


def answer(guess: Code) -> Row:
    return Row(guess, feedback(DECODER_SECRET, guess))


GIVEN_ROWS = tuple(map(answer, ("1234", "5678", "5670")))


def _earned(slot: int) -> Shape:
    if CODER_GUESS[slot] == CODER_SECRET[slot]:
        return Shape.SQUARE
    return Shape.DIAMOND if CODER_GUESS[slot] in CODER_SECRET else Shape.CIRCLE


def asked(stamped: Shapes) -> tuple[str, Shape] | None:
    """The next digit of the guess that has no stamp yet, and the shape that it earns.

    Squares come first, as they should: stamping from left to right would give the places away.
    """
    left = list(stamped)
    for slot in sorted(range(DIGITS.length), key=_earned):
        if _earned(slot) not in left:
            return CODER_GUESS[slot], _earned(slot)
        left.remove(_earned(slot))
    return None
