"""The Daily's code and streaks."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta

from game.rules.variant import Code

_DAY = timedelta(days=1)


def daily_code(day: date) -> Code:
    """The code of a local calendar date. Every machine must agree, so this never changes."""
    digest = hashlib.sha256(f"codebreaker-daily:{day.isoformat()}".encode()).digest()
    number = int.from_bytes(digest, "big") % 1296
    return "".join(str(number // 6**power % 6 + 1) for power in (3, 2, 1, 0))


@dataclass(frozen=True)
class Streaks:
    current: int
    best: int


def streaks(cracked: Collection[date], today: date, *, today_spent: bool) -> Streaks:
    """Count cracked dates in a row. Yesterday's run stands while today can still be cracked."""
    runs: dict[date, int] = {}
    for day in sorted(cracked):
        runs[day] = runs.get(day - _DAY, 0) + 1
    last = today if today in runs or today_spent else today - _DAY
    return Streaks(runs.get(last, 0), max(runs.values(), default=0))
