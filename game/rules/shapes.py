"""A clue of Circle Diamond Square as its four shapes."""

from collections.abc import Iterable
from enum import IntEnum

from game.rules.feedback import Clue
from game.rules.refusal import Reason, RefusalError
from game.rules.variant import DIGITS


class Shape(IntEnum):
    """In the order in which a clue shows them."""

    SQUARE = 0
    DIAMOND = 1
    CIRCLE = 2


Shapes = tuple[Shape, ...]


def shapes_of(clue: Clue) -> Shapes:
    counts = (clue.exact, clue.misplaced, DIGITS.length - clue.total)
    return tuple(shape for shape in Shape for _ in range(counts[shape]))


def stamped(shapes: Iterable[Shape], shape: Shape) -> Shapes:
    """Add a shape to a clue in the making."""
    more = tuple(sorted((*shapes, shape)))
    if len(more) > DIGITS.length:
        raise RefusalError(Reason.CLUE_TOO_LARGE)
    if more.count(Shape.SQUARE) == DIGITS.length:
        raise RefusalError(Reason.FOUR_SQUARES)
    return more


def clue_of(shapes: Shapes) -> Clue:
    if len(shapes) < DIGITS.length:
        raise RefusalError(Reason.CLUE_UNFINISHED)
    return Clue(shapes.count(Shape.SQUARE), shapes.count(Shape.DIAMOND))
