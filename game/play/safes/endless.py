"""The levels of the endless safes, and how a result moves the player between them."""

from game.rules.attempt import MOST_STARS
from game.rules.safe import shape
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.store.safes import StoredSafes

LEVELS = dict(
    enumerate(
        (
            (shape(3, 4), 1),
            (shape(3, 6), 1),
            (shape(4, 5), 1),
            (CLASSIC, 1),
            (DIGITS, 1),
            (shape(4, 5), 2),
            (CLASSIC, 2),
            (HARD, 2),
            (CLASSIC, 3),
            (DIGITS, 3),
            (HARD, 3),
            (CLASSIC, 4),
            (HARD, 4),
            (DIGITS, 5),
            (HARD, 5),
        ),
        1,
    )
)
"""The variant and the grade of each."""

_CRACKED_PER_LEVEL = 12


def next_level(stored: StoredSafes) -> int:
    """Up for three stars, and down for one or none. The first follows from the campaign."""
    for last in stored.endless(1):
        change = (last.stars == MOST_STARS) - (last.stars < MOST_STARS - 1)
        return min(max(1, (last.level or 1) + change), len(LEVELS))
    return 1 + len(stored.cracked()[0]) // _CRACKED_PER_LEVEL
