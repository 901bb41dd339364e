"""What the lesson of Circle Diamond Square says."""

from game.rules.shapes import Shape
from game.text.translation import tr


def coder_advice(asked: tuple[str, Shape] | None) -> str:
    match asked:
        case digit, Shape.SQUARE:
            return tr("{digit} is in your secret, in the same place. Stamp a square.", digit=digit)
        case digit, Shape.DIAMOND:
            return tr("{digit} is in your secret, in another place. Stamp a diamond.", digit=digit)
        case digit, _:
            return tr("{digit} is not in your secret. Stamp a circle.", digit=digit)
    return tr("Always stamp squares first, so that no place is given away. Now give the clue.")


def decoder_advice(*, missed: bool) -> str:
    if missed:
        return tr("Rows 2 and 3 share 5, 6 and 7. Which digit is in none of rows 1 to 3?")
    return tr("Only one number fits these three clues. Can you find it?")


def conclusion() -> str:
    return tr("Four squares win. If you think that a clue was wrong, you can challenge it.")
