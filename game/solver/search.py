"""Long computations as generators, so that the loop can run them a slice at a time."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Search: TypeAlias = Generator[float, None, T]
"""Yields its progress, 0 to 1, after each slice. To cancel it, drop it."""

Work: TypeAlias = Generator[float, None, T]
"""Yields what each small step cost, in units of about a microsecond.

Costs are computed and never timed, so every machine gives the same advice.
"""

_SLICE = 500
_TYPICAL = 50_000


def run(search: Search[T]) -> T:
    """Finish a search at once."""
    try:
        while True:
            next(search)
    except StopIteration as done:
        result: T = done.value
        return result


def paced(work: Work[T], part: int = 0, parts: int = 1) -> Search[T]:
    """Gather steps into slices. The total is unknown, so progress nears its end ever more slowly.

    The work may be one `part` of a search with several, counting from 0.
    """
    spent, due = 0.0, float(_SLICE)
    try:
        while True:
            spent += next(work)
            if spent >= due:
                due = spent + _SLICE
                yield (part + spent / (spent + _TYPICAL)) / parts
    except StopIteration as done:
        result: T = done.value
        return result


def within(budget: float, work: Work[T]) -> Work[T | None]:
    """The work's result, or None if it costs more than the budget."""
    try:
        while budget > 0:
            cost = next(work)
            budget -= cost
            yield cost
    except StopIteration as done:
        result: T = done.value
        return result
    return None


def metered(work: Work[T]) -> Work[tuple[T, float]]:
    """The work's result, and what it cost."""
    spent = 0.0
    try:
        while True:
            spent += (cost := next(work))
            yield cost
    except StopIteration as done:
        return done.value, spent
