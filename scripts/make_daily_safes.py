"""Choose a safe for each day of four years and more, and write assets/daily-safes.jsonl.gz.

    python -m scripts.make_daily_safes

Every machine must agree on a date's safe, so a released list is never made again.
"""

import gzip
import json
import random

from game.play.safes.daily import DAILY_FILE
from game.rules.safe import Safe, safe_fields, shape
from game.rules.variant import CLASSIC, DIGITS, HARD
from scripts.make_tricks import Order, suitable

WEEKS = 210
WEEK = (
    Order((), (shape(4, 5), CLASSIC), 1, range(4, 8)),
    Order(("plaque",), (shape(4, 5), CLASSIC), 1, range(5, 10)),
    Order(("fog",), (CLASSIC, shape(4, 5), DIGITS), 2, range(5, 11)),
    Order(("last-try",), (CLASSIC, shape(4, 5)), 3, range(5, 11)),
    Order(("rust",), (CLASSIC, DIGITS, shape(5, 5)), 3, range(5, 11)),
    Order(("liar",), (CLASSIC, shape(4, 5)), 4, range(6, 12)),
    Order((), (HARD, DIGITS), 4, range(8, 14)),
)
"""From Monday to Sunday."""


def main() -> None:
    rng, safes = random.Random(1), dict[Safe, None]()
    while len(safes) < WEEKS * len(WEEK):
        week, weekday = divmod(len(safes), len(WEEK))
        safe, _ = suitable(WEEK[weekday], week, rng)
        safes[safe] = None
    lines = "".join(json.dumps(safe_fields(safe)) + "\n" for safe in safes)
    DAILY_FILE.write_bytes(gzip.compress(lines.encode(), mtime=0))


if __name__ == "__main__":
    main()
