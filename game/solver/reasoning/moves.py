"""The ways of getting further: a `Count`, or suppositions whose chains end in failure."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from game.solver.reasoning.cases import Choice
from game.solver.reasoning.rules import Count

Chain: TypeAlias = tuple["Move", ...]
"""Moves that lead to the last, a count that fails."""


@dataclass(frozen=True)
class Refutation:
    """That `cell` is `supposed` starts the chain, so it is the opposite."""

    cell: int
    supposed: bool
    chain: Chain


@dataclass(frozen=True)
class Split:
    """Every answer to the choice but `kept` starts a chain."""

    choice: Choice
    kept: int
    failing: tuple[tuple[int, Chain], ...]


@dataclass(frozen=True)
class Accusation:
    """That these rows are all true starts the chain, so the liar is among them."""

    suspects: frozenset[int]
    chain: Chain


Move: TypeAlias = Count | Refutation | Split | Accusation


def counts_in(*moves: Move) -> Iterator[Count]:
    """Every count that the moves rest on."""
    for move in moves:
        if isinstance(move, Count):
            yield move
        elif isinstance(move, Split):
            yield from counts_in(*(link for _, chain in move.failing for link in chain))
        else:
            yield from counts_in(*move.chain)
