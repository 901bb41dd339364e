"""Counts for each date, with nothing personal in them: plays by mode, and a kiosk's visits."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from datetime import date

from game.store.engine.database import Database
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf, Shelves

_TOTAL = "figures"


def _totals(day: date, counts: Mapping[str, int]) -> dict[tuple[str, str], int]:
    return {(_TOTAL, f"{day} {name}"): count for name, count in counts.items()}


def play(day: date, mode: str, *, completed: bool) -> dict[tuple[str, str], int]:
    """What a finished game adds to its shelf's totals, so that figures and history agree."""
    return _totals(day, {f"plays:{mode}": 1, f"completed:{mode}": int(completed)})


FIGURES = Shelf[tuple[date, dict[str, int]]](
    "figures",
    key=lambda entry: entry[0].isoformat(),
    load=lambda fields: (date.fromisoformat(fields[0]), fields[1]),
    dump=list,
    totals=lambda entry: _totals(*entry),
)


def add(rows: Rows, day: date, counts: Mapping[str, int]) -> None:
    _, before = FIGURES.get(rows, day.isoformat()) or (day, {})
    FIGURES.put(rows, (day, dict(Counter(before) + Counter(counts))))


class Figures:
    def __init__(self, database: Database, shelves: Shelves) -> None:
        self._database, self._shelves = database, shelves

    def add(self, day: date, counts: Mapping[str, int]) -> None:
        self._database.write(add, day, dict(counts))

    def between(self, first: date = date.min, last: date = date.max) -> dict[date, dict[str, int]]:
        """The dates that have any count, oldest first. A game counts for the date it began on."""

        def work(rows: Rows) -> dict[date, dict[str, int]]:
            days: defaultdict[str, Counter[str]] = defaultdict(Counter)
            for shelf in self._shelves:
                for key, count in shelf.total(rows, _TOTAL, str(first), str(last)).items():
                    day, name = key.split(" ", 1)
                    days[day][name] += count
            return {date.fromisoformat(day): dict(days[day]) for day in sorted(days)}

        return self._database.read(work)
