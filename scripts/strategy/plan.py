"""A strategy for one position, and how those for its branches join."""

from dataclasses import dataclass

from game.rules.codebook import Codebook, clues
from game.rules.feedback import Row
from game.rules.variant import Code
from game.solver.strategies import position

Rows = tuple[Row, ...]


@dataclass(frozen=True)
class Plan:
    """`total` is the guesses still to make, summed over the codes."""

    total: int
    moves: dict[str, Code]


def guesses(rows: Rows) -> tuple[Code, ...]:
    return tuple(row.guess for row in rows)


def branches(book: Codebook, codes: int, rows: Rows, guess: Code) -> list[tuple[int, Rows]]:
    """The codes and the rows after each clue that does not win."""
    answers = zip(clues(len(guess)), book.split(guess)[:-1], strict=False)
    return [(left, (*rows, Row(guess, clue))) for clue, group in answers if (left := group & codes)]


def joined(codes: int, rows: Rows, guess: Code, plans: list[Plan]) -> Plan:
    moves = {position(rows): guess} if rows else {}
    for plan in plans:
        moves |= plan.moves
    return Plan(codes.bit_count() + sum(plan.total for plan in plans), moves)
