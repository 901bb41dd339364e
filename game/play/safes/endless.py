"""The levels of the endless safes, and how a result moves the player between them."""

import random
from collections.abc import Sequence

from game.play.safes.campaign import campaign
from game.rules.attempt import ENDLESS, MOST_STARS, Attempt
from game.rules.safe import Safe, shape
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.safes import make_safe
from game.solver.search import Search
from game.solver.trick_safes import make_trick_safe
from game.store.games.game_store import GameStore
from game.store.games.safes import door_stars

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
_LOCKED_SHARE = 0.5


def next_level(stored: GameStore[Attempt]) -> int:
    """Up for three stars, and down for one or none. The first follows from the first campaign."""
    if latest := stored.page(0, 1, ENDLESS):
        last = latest[0].game
        change = {MOST_STARS: 1, MOST_STARS - 1: 0}.get(last.stars, -1)
        return min(max(1, (last.level or 1) + change), len(LEVELS))
    return 1 + len(campaign(1).keys() & door_stars(stored)) // _CRACKED_PER_LEVEL


def make_endless(level: int, locks: Sequence[str], rng: random.Random) -> Search[Safe]:
    """Half of them are under one of the `locks`."""
    variant, grade = LEVELS[level]
    if locks and rng.random() < _LOCKED_SHARE:
        return make_trick_safe(variant, [rng.choice(locks)], grade, rng)
    return make_safe(variant, grade, rng)
