"""The Daily's code and streaks."""

import hashlib
from dataclasses import dataclass
from datetime import date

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
