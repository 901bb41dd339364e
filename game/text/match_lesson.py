"""What the lesson of Circle Diamond Square says."""

from game.rules.shapes import Shape
from game.text.translation import tr


def coder_advice(asked: Shape | None) -> str:
    if asked is Shape.SQUARE:
        return tr("A digit in the right place earns a square. How many squares are there?")
    if asked is Shape.DIAMOND:
        return tr("A digit of your secret in the wrong place earns a diamond. How many are there?")
    return tr("The rest are circles. Never say which digit earned what! Now give the clue.")


def miscount(asked: Shape, digit: str) -> str:
    if asked is Shape.SQUARE:
        return tr("Only the {digit} is in the right place. That makes 1 square.", digit=digit)
    return tr("Only the {digit} is in the wrong place. That makes 1 diamond.", digit=digit)


def decoder_advice(*, missed: bool) -> str:
    if missed:
        return tr("Rows 2 and 3 share 5, 6 and 7. Which digit is in none of rows 1 to 3?")
    return tr("Only one number fits these three clues. Can you find it?")


def conclusion() -> str:
    return tr("Four squares win. If you think that a clue was wrong, you can challenge it.")
