"""The Daily's code and streaks."""

import hashlib
from collections.abc import Set
from dataclasses import dataclass
from datetime import date, timedelta

from game.rules.variant import Code


def daily_code(day: date) -> Code:
    """The code of a local calendar date. Every machine must agree, so this never changes."""
    digest = hashlib.sha256(f"codebreaker-daily:{day.isoformat()}".encode()).digest()
    number = int.from_bytes(digest, "big") % 1296
    return "".join(str(number // 6**power % 6 + 1) for power in (3, 2, 1, 0))


@dataclass(frozen=True)
class Streaks:
    current: int
    best: int


def streaks(cracked: Set[date], today: date, *, decided: bool) -> Streaks:
    """Until today's go is `decided`, yesterday's streak stands."""
    one, ending_on = timedelta(days=1), dict[date, int]()
    for day in sorted(cracked):
        ending_on[day] = ending_on.get(day - one, 0) + 1
    current = ending_on.get(today if decided else today - one, 0)
    return Streaks(current, max(ending_on.values(), default=0))
