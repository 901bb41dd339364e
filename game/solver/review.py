"""A game looked back on, a row at a time."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.feedback import Clue, Row, feedback
from game.rules.variant import Code, Variant
from game.solver import coach, strategies
from game.solver.advice import Position
from game.solver.grading import Grade, grade, mean_skill
from game.solver.search import Search, Work, paced


class RowReview(NamedTuple):
    """`skill` and `luck` run from 0 to 100, and a luck of 50 is as expected.

    `optimal` says that `skill` and `better` rest on an exact search.
    """

    guess: Code
    clue: Clue
    before: int
    after: int
    skill: int | None
    luck: int | None
    better: Code | None
    optimal: bool
    sentence: str


class Summary(NamedTuple):
    """`line` is the computer's own game against the same code."""

    lesson: str
    line: tuple[Row, ...]
    skill: int | None


def _reviewing(variant: Variant, rows: Sequence[Row]) -> Work[RowReview]:
    graded = yield from grade(variant, rows, len(rows) - 1)
    guess, clue = rows[-1].guess, rows[-1].clue
    return RowReview(guess, clue, *graded, coach.remark(variant, rows, graded))


def _own_line(variant: Variant, secret: Code) -> Work[tuple[Row, ...]]:
    if strategies.is_stored(variant):
        return strategies.line(variant, strategies.load(variant), secret)
    rows: tuple[Row, ...] = ()
    while not rows or rows[-1].guess != secret:
        advice = yield from Position(variant, rows).advice()
        rows += (Row(advice.guess, feedback(secret, advice.guess)),)
    return rows


def _summarizing(variant: Variant, secret: Code, reviews: Sequence[RowReview]) -> Work[Summary]:
    rows = [Row(review.guess, review.clue) for review in reviews]
    grades = [Grade(review.before, review.after, review.skill) for review in reviews]
    line = yield from _own_line(variant, secret)
    return Summary(coach.lesson(variant, rows, grades), line, mean_skill(g.skill for g in grades))


def _averaging(variant: Variant, rows: Sequence[Row]) -> Work[int | None]:
    skills = []
    for index in range(1, len(rows)):
        skills.append((yield from grade(variant, rows, index)).skill)
    return mean_skill(skills)


def review_row(variant: Variant, rows: Sequence[Row], index: int) -> Search[RowReview]:
    """Judge one row by what was known when it was played."""
    return paced(_reviewing(variant, tuple(rows[: index + 1])))


def summarize(variant: Variant, secret: Code, reviews: Sequence[RowReview]) -> Search[Summary]:
    return paced(_summarizing(variant, secret, tuple(reviews)))


def game_skill(variant: Variant, rows: Sequence[Row]) -> Search[int | None]:
    """`Summary.skill` alone: the mean skill of the graded rows."""
    return paced(_averaging(variant, tuple(rows)))
