"""What a weak row could have done better, in a form that can be shown on the rows."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.rules.evidence import fitting
from game.rules.feedback import Clue, Row, feedback
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.codes import remaining
from game.solver.grading import Grade
from game.solver.search import Work

_MOST_CODES = 3


@dataclass(frozen=True)
class Ignored:
    """Were the guess the code, the `earlier` row would have shown `clue`.

    That row alone may have ruled out the guess's peg in one `slot`.
    """

    earlier: int
    clue: Clue
    slot: int | None


@dataclass(frozen=True)
class Sharper:
    """The row's guess gets one clue from all these `codes`, and this `guess` another from each."""

    guess: Code
    codes: tuple[Code, ...]


Tip = Ignored | Sharper


def _ignored(variant: Variant, rows: Sequence[Row]) -> Ignored:
    """One peg is plainer to see than a whole row, and a repeated row is plainest."""
    guess, at = rows[-1].guess, space(variant).at
    found = []
    for earlier, row in enumerate(rows[:-1]):
        clue = feedback(guess, row.guess)
        if row.guess == guess:
            return Ignored(earlier, clue, None)
        if clue != row.clue:
            out = (n for n, peg in enumerate(guess) if not at[n][peg] & fitting(variant, row))
            found.append(Ignored(earlier, clue, next(out, None)))
    return min(found, key=lambda tip: tip.slot is None)


def _sharper(variant: Variant, rows: Sequence[Row], grade: Grade, better: Code) -> Work[Tip | None]:
    """If it can, it takes codes that the row really left."""
    book, codes = space(variant), (yield from remaining(variant, rows[:-1]))
    for group in sorted(grade.groups, key=lambda group: group.clue != grade.clue):
        alike = codes & fitting(variant, Row(grade.guess, group.clue))
        parts = [part for answering in book.split(better) if (part := answering & alike)]
        if len(parts) > 1:
            parts.sort(key=int.bit_count, reverse=True)
            return Sharper(better, tuple(next(book.members(p)) for p in parts[:_MOST_CODES]))
        yield 200 * book.step
    return None


def tip(variant: Variant, rows: Sequence[Row], grade: Grade) -> Work[Tip | None]:
    """For the last of the rows, if a better guess is known."""
    if not (grade.rival and grade.rival.better):
        return None
    repeated = any(row.guess == grade.guess for row in rows[:-1])
    if repeated or (grade.rival.can_win and not grade.can_win):
        return _ignored(variant, rows)
    return (yield from _sharper(variant, rows, grade, grade.rival.guess))
