"""The stored strategies, which scripts/make_strategies.py writes. A variant need not have one."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from game.assets import ASSETS
from game.rules.feedback import Clue, Row, feedback
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant
from game.solver.symmetry import Relabelling

# A variant's best strategy comes first. The others follow openers that people like.
_NAMES = {CLASSIC: ("classic",), DIGITS: ("digits",), HARD: ("hard", "hard-11234", "hard-12345")}
_SHORTEST = {CLASSIC: "classic-worst-case"}


@dataclass(frozen=True)
class Strategy:
    """`lengths[n]` codes take it n + 1 guesses. `proven` says that no strategy's total is lower.

    `moves` maps a `position` to the next guess. With one or two codes left there is no entry:
    the guess is the first of them. `other_openers` has the least total after each of those.
    """

    opener: Code
    lengths: list[int]
    proven: bool
    other_openers: dict[Code, int]
    moves: dict[str, Code]

    @property
    def total(self) -> int:
        """Its guesses, summed over all codes."""
        return sum(guesses * codes for guesses, codes in enumerate(self.lengths, 1))

    def guess(self, rows: Sequence[Row]) -> Code | None:
        """The stored guess after rows that kept to this strategy."""
        return self.moves.get(position(rows)) if rows else self.opener


def position(rows: Sequence[Row]) -> str:
    """The opener and the clues, as "1123 10 02". The other guesses follow from those."""
    return " ".join([rows[0].guess, *(f"{row.clue.exact}{row.clue.misplaced}" for row in rows)])


def path(name: str) -> Path:
    return ASSETS / "strategies" / f"{name}.json"


@cache
def load(name: str) -> Strategy:
    return Strategy(**json.loads(path(name).read_bytes()))


def load_all() -> list[Strategy]:
    names = [name for names in _NAMES.values() for name in names]
    return [load(name) for name in (*names, *_SHORTEST.values())]


def is_stored(variant: Variant) -> bool:
    return variant in _NAMES


def main(variant: Variant) -> Strategy:
    """The strategy with the lowest total, for a variant that `is_stored`."""
    return load(_NAMES[variant][0])


def shortest(variant: Variant) -> Strategy | None:
    """The strategy with the shortest longest game, if that is not the main one."""
    return load(_SHORTEST[variant]) if variant in _SHORTEST else None


def average_guesses(variant: Variant) -> float | None:
    """The main strategy's average; None if none is stored."""
    return main(variant).total / variant.size if is_stored(variant) else None


def par(variant: Variant) -> int | None:
    """The average rounded up; None if no strategy is stored."""
    return -(-main(variant).total // variant.size) if is_stored(variant) else None


def _opening_with(variant: Variant, plain_opener: Code) -> Strategy | None:
    for strategy in map(load, _NAMES.get(variant, ())):
        if plain_opener in (strategy.opener, *strategy.other_openers):
            return strategy
    return None


def opener_total(variant: Variant, opener: Code) -> int | None:
    """The lowest stored total of guesses after any opener of this shape."""
    plain = Relabelling(variant.alphabet, opener).plain(opener)
    strategy = _opening_with(variant, plain)
    return strategy.other_openers.get(plain, strategy.total) if strategy else None


def stored_guess(variant: Variant, rows: Sequence[Row]) -> Code | None:
    """The stored guess, if the rows have kept to a strategy under some relabelling."""
    if not rows:
        return main(variant).opener if is_stored(variant) else None
    labels = Relabelling(variant.alphabet, rows[0].guess)
    plain = [Row(labels.plain(row.guess), row.clue) for row in rows]
    strategy = _opening_with(variant, plain[0].guess)
    if not strategy or any(
        strategy.guess(plain[:n]) != plain[n].guess for n in range(1, len(rows))
    ):
        return None
    guess = strategy.guess(plain)
    return guess and labels.actual(guess)


def lines(
    choose: Callable[[Sequence[Row]], Code | None],
    secrets: Sequence[Code],
    rows: tuple[Row, ...] = (),
) -> Iterator[tuple[Row, ...]]:
    """The game against each of the sorted secrets. Where none is chosen, the first is guessed."""
    guess = choose(rows) or secrets[0]
    groups: dict[Clue, list[Code]] = defaultdict(list)
    for code in secrets:
        groups[feedback(code, guess)].append(code)
    for clue, group in groups.items():
        longer = (*rows, Row(guess, clue))
        yield from [longer] if group == [guess] else lines(choose, group, longer)
