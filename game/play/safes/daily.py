"""The daily safe: one for each date, the same everywhere, as `scripts.make_daily_safes` chose."""

import gzip
import json
from datetime import date
from functools import cache

from game.assets import ASSETS
from game.rules.safe import Safe, read_safe

DAILY_FILE = ASSETS / "daily-safes.jsonl.gz"


@cache
def _lines() -> list[bytes]:
    return gzip.decompress(DAILY_FILE.read_bytes()).splitlines()


def daily_safe(day: date) -> Safe:
    """The list is whole weeks long, and starts on a Monday, as the calendar's first day does."""
    return read_safe(json.loads(_lines()[(day.toordinal() - 1) % len(_lines())]))
