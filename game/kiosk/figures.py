"""What a kiosk counts, day by day. Nothing here tells one visitor from another."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Self

from game.store.store import Store

VISITS = "visits"
VISIT_SECONDS = "visit_seconds"
HOUR = "hour:"
LANGUAGE = "language:"
# The store counts these as a game ends, so they cannot drift from the history.
_PLAYS = "plays:"
_COMPLETED = "completed:"
_ABANDONED_MATCHES = "abandoned_matches"


@dataclass(frozen=True)
class Figures:
    """Of one day, or of several added together."""

    counts: Mapping[str, int]

    @classmethod
    def total(cls, days: Iterable[Self]) -> Self:
        counts: Counter[str] = Counter()
        for day in days:
            counts.update(day.counts)
        return cls(counts)

    def _group(self, prefix: str) -> dict[str, int]:
        return {
            name.removeprefix(prefix): count
            for name, count in sorted(self.counts.items())
            if name.startswith(prefix) and count
        }

    @property
    def visits(self) -> int:
        return self.counts.get(VISITS, 0)

    @property
    def visit_seconds(self) -> int:
        return self.counts.get(VISIT_SECONDS, 0)

    @property
    def average_visit(self) -> int:
        """In seconds."""
        return round(self.visit_seconds / self.visits) if self.visits else 0

    @property
    def plays_by_mode(self) -> dict[str, int]:
        """Everything that the history lists."""
        return self._group(_PLAYS)

    @property
    def completions_by_mode(self) -> dict[str, int]:
        """The plays that went on to their end, won or lost."""
        return self._group(_COMPLETED)

    @property
    def plays(self) -> int:
        return sum(self.plays_by_mode.values())

    @property
    def completions(self) -> int:
        return sum(self.completions_by_mode.values())

    @property
    def abandoned_games(self) -> int:
        return self.plays - self.completions

    @property
    def abandoned_matches(self) -> int:
        """These are in no history, so they are not among the plays."""
        return self.counts.get(_ABANDONED_MATCHES, 0)

    @property
    def visits_by_hour(self) -> list[int]:
        return [self.counts.get(f"{HOUR}{hour}", 0) for hour in range(24)]

    @property
    def visits_by_language(self) -> dict[str, int]:
        return self._group(LANGUAGE)


def figures_by_day(
    store: Store, first: date = date.min, last: date = date.max
) -> dict[date, Figures]:
    """The dates on which anything was counted."""
    return {day: Figures(counts) for day, counts in store.figures.between(first, last).items()}
