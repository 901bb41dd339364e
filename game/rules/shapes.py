"""A clue of Circle Diamond Square as its four shapes."""

from dataclasses import dataclass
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


COUNTED = (Shape.SQUARE, Shape.DIAMOND)
"""What a Coder is asked for, in order. The circles follow."""


def answers(shape: Shape) -> range:
    """Four squares are never offered: such a guess has cracked the secret already."""
    return range(DIGITS.length if shape is Shape.SQUARE else DIGITS.length + 1)


@dataclass(frozen=True)
class Counts:
    """A clue in the making. It has no digits, so it cannot tell which digit earned what."""

    squares: int | None = None
    diamonds: int | None = None

    def of(self, shape: Shape) -> int | None:
        return self.squares if shape is Shape.SQUARE else self.diamonds

    @property
    def asked(self) -> Shape | None:
        return next((shape for shape in COUNTED if self.of(shape) is None), None)

    @property
    def shapes(self) -> Shapes:
        if self.diamonds is None:
            return (Shape.SQUARE,) * (self.squares or 0)
        return shapes_of(self.clue())

    @property
    def settled(self) -> int:
        """How many of the shapes were on the sheet before the last answer."""
        return 0 if self.diamonds is None else self.squares or 0

    def allows(self, shape: Shape, count: int) -> bool:
        if shape is Shape.SQUARE:
            return count in answers(shape)
        return self.squares is not None and self.squares + count <= DIGITS.length

    def answered(self, shape: Shape, count: int) -> "Counts":
        """After a change of squares, the diamonds are asked for again."""
        if self.allows(shape, count):
            return Counts(count) if shape is Shape.SQUARE else Counts(self.squares, count)
        if shape is Shape.SQUARE and count == DIGITS.length:
            raise RefusalError(Reason.FOUR_SQUARES)
        early = shape is Shape.DIAMOND and self.squares is None
        raise RefusalError(Reason.CLUE_UNFINISHED if early else Reason.CLUE_TOO_LARGE)

    def clue(self) -> Clue:
        if self.squares is None or self.diamonds is None:
            raise RefusalError(Reason.CLUE_UNFINISHED)
        return Clue(self.squares, self.diamonds)
