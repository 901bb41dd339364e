"""The levels of the endless safes, and how a result moves the player between them."""

from game.rules.attempt import MOST_STARS, Attempt
from game.rules.safe import shape
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.store.games.game_store import GameStore
from game.store.games.safes import ENDLESS, cracked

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


def next_level(stored: GameStore[Attempt]) -> int:
    """Up for three stars, and down for one or none. The first follows from the campaign."""
    for record in stored.page(0, 1, ENDLESS):
        last = record.game
        change = (last.stars == MOST_STARS) - (last.stars < MOST_STARS - 1)
        return min(max(1, (last.level or 1) + change), len(LEVELS))
    return 1 + len(cracked(stored)[0]) // _CRACKED_PER_LEVEL
