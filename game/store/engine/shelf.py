"""One kind of stored thing: how it is written, and the lists and totals that it counts in.

Lists and totals are rows of the shelf's index. They follow from the things alone, so a repair
makes them afresh, and no query does more work as the shelf fills.
"""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from itertools import zip_longest
from typing import Any, Generic, TypeVar

from game.rules.refusal import RefusalError
from game.store.engine.errors import DamagedError
from game.store.engine.rows import Rows

T = TypeVar("T")
Totals = Mapping[tuple[str, str], int]
"""What a thing adds to its shelf's totals: an amount for each name and key."""

UNREADABLE = (ValueError, TypeError, LookupError, AttributeError, RecursionError, RefusalError)
"""Everything that loading a wrong value can raise."""

_JOIN = "\t"
_LAST = "\U0010ffff"


def _iso(value: date) -> str:
    return value.isoformat()


def _sortable(number: int) -> str:
    """Text that sorts as the number does: a letter for its sign and length, then its digits."""
    length = len(f"{abs(number):x}")
    return f"{ord('P') + (-length if number < 0 else length):c}{number % 16**length:0{length}x}"


def arrival(body: str) -> int:
    """A row's number in order of arrival, without the cost of loading its thing."""
    number = re.match(r"\[([0-9]+),", body)
    return int(number[1]) if number else 0


@dataclass(frozen=True)
class Shelf(Generic[T]):
    """`dump` gives what JSON can hold, with dates as ISO text, and `load` takes that back.

    Optional, and each a function of the thing alone:
    `series` names the lists that it joins on arrival, beside that of the whole shelf.
    `rankings` gives its place in named lists, the lowest first. Ties go to the first to arrive.
    `totals` gives what it adds to running totals.
    `restored` is for unfinished things: what one becomes when it comes back from a backup.
    `implies` writes what follows from a thing on earlier shelves, in case a repair lost that.
    """

    name: str
    key: Callable[[T], str]
    load: Callable[[Any], T]
    dump: Callable[[Any], object] = asdict
    series: Callable[[T], Iterable[str]] = lambda _: ()
    rankings: Callable[[T], Mapping[str, Sequence[int]]] = lambda _: {}
    totals: Callable[[T], Totals] = lambda _: {}
    restored: Callable[[T], T] | None = None
    implies: Callable[[Rows, T], object] = lambda rows, thing: None

    @property
    def index(self) -> str:
        return f"{self.name}+"

    def encode(self, number: int, thing: T) -> str:
        """A row's body: the thing, after its number in order of arrival."""
        return json.dumps([number, self.dump(thing)], separators=(",", ":"), default=_iso)

    def decode(self, body: str) -> tuple[int, T]:
        try:
            number, fields = json.loads(body)
            return number, self.load(fields)
        except UNREADABLE as error:
            raise DamagedError(f"one of the {self.name} cannot be read: {error!r}") from error

    def get(self, rows: Rows, key: str) -> T | None:
        body = rows.get(self.name, key)
        return None if body is None else self.decode(body)[1]

    def all(self, rows: Rows, prefix: str = "") -> list[T]:
        """Those whose keys start with `prefix`, in order of arrival."""
        found = rows.between(self.name, prefix, prefix + _LAST)
        return [self.decode(body)[1] for body in sorted((body for _, body in found), key=arrival)]

    def put(self, rows: Rows, thing: T) -> None:
        """Add a thing, or replace the one that has its key, which keeps its place in line."""
        if (body := rows.get(self.name, self.key(thing))) is None:
            self.insert(rows, int(rows.get(self.index, "latest") or 0) + 1, thing)
            return
        number, old = self.decode(body)
        self._count_in(rows, number, old, -1)
        self._write(rows, number, thing)

    def amend(self, rows: Rows, /, key: str, **changes: Any) -> None:
        """Change some fields of a thing, if it is there."""
        thing: Any = self.get(rows, key)
        if thing:
            self.put(rows, replace(thing, **changes))

    def put_last(self, rows: Rows, thing: T) -> None:
        """Add or replace a thing, and make it the latest to have arrived."""
        self.delete(rows, self.key(thing))
        self.put(rows, thing)

    def insert(self, rows: Rows, number: int, thing: T) -> None:
        """Add a thing whose key is new and whose number is the highest yet."""
        rows.put(self.index, "latest", str(number))
        for series in ("", *self.series(thing)):
            place = rows.add(self.index, _key("count", series), 1)
            rows.put(self.index, _key("series", series, _sortable(place)), self.key(thing))
        self._write(rows, number, thing)

    def delete(self, rows: Rows, *keys: str) -> None:
        """Later things move up in each series, so it is slow on a shelf of many things."""
        shortened: set[str] = set()
        for key in keys:
            if body := rows.get(self.name, key):
                number, old = self.decode(body)
                self._count_in(rows, number, old, -1)
                rows.put(self.name, key, None)
                shortened |= {"", *self.series(old)}
        gone = set(keys)
        for series in shortened:
            places = dict(self._listed(rows, "series", series))
            others = [other for other in places.values() if other not in gone]
            for place, other in zip_longest(places, others):
                rows.put(self.index, _key("series", series, place), other)
            rows.add(self.index, _key("count", series), len(others) - len(places))

    def count(self, rows: Rows, series: str = "") -> int:
        return int(rows.get(self.index, _key("count", series)) or 0)

    def page(self, rows: Rows, offset: int, limit: int, series: str = "") -> list[T]:
        """Newest first."""
        newest = self.count(rows, series) - offset
        span = _sortable(newest - limit + 1), _sortable(newest)
        return self._things(rows, self._listed(rows, "series", series, *span))[::-1]

    def top(self, rows: Rows, ranking: str, limit: int) -> list[T]:
        return self._things(rows, self._listed(rows, "ranking", ranking, limit=limit))

    def total(self, rows: Rows, name: str, first: str = "", last: str = "") -> dict[str, int]:
        """The amounts that are not 0, for the keys from `first` to all that start with `last`."""
        found = self._listed(rows, "total", name, first, last + _LAST)
        return {key: int(amount) for key, amount in found}

    def _write(self, rows: Rows, number: int, thing: T) -> None:
        rows.put(self.name, self.key(thing), self.encode(number, thing))
        self._count_in(rows, number, thing, 1)

    def _count_in(self, rows: Rows, number: int, thing: T, sign: int) -> None:
        """Enter a thing in its rankings and totals, or with a sign of -1 take it out."""
        for ranking, order in self.rankings(thing).items():
            place = _key("ranking", ranking, "".join(map(_sortable, (*order, number))))
            rows.put(self.index, place, self.key(thing) if sign > 0 else None)
        for (name, key), amount in self.totals(thing).items():
            rows.add(self.index, _key("total", name, key), sign * amount)

    def _listed(
        self, rows: Rows, sort: str, name: str, first: str = "", last: str = _LAST, limit: int = -1
    ) -> list[tuple[str, str]]:
        start = _key(sort, name, "")
        found = rows.between(self.index, start + first, start + last, limit)
        return [(key.removeprefix(start), body) for key, body in found]

    def _things(self, rows: Rows, listed: list[tuple[str, str]]) -> list[T]:
        things = [thing for _, key in listed if (thing := self.get(rows, key)) is not None]
        if len(things) < len(listed):
            raise DamagedError(f"one of the {self.name} is missing")
        return things


def _key(*parts: str) -> str:
    return _JOIN.join(parts)


Shelves = Sequence[Shelf[Any]]


def mark_restored(rows: Rows, shelves: Shelves) -> None:
    """For a database that may be behind what its players have seen."""
    for shelf in shelves:
        if shelf.restored:
            for thing in shelf.all(rows):
                shelf.put(rows, shelf.restored(thing))
