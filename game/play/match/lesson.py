"""The half-minute lesson: give one clue as Coder, then crack a number as Decoder."""

from game.rules.feedback import Row, feedback
from game.rules.shapes import Shape
from game.rules.variant import Code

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


def earning(shape: Shape) -> str:
    """The digits of the Coder's guess that earn a square, or a diamond."""
    return "".join(
        digit
        for digit, own in zip(CODER_GUESS, CODER_SECRET, strict=True)
        if digit in CODER_SECRET and (digit == own) == (shape is Shape.SQUARE)
    )
