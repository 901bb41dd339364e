"""Time each lock's answer to a check, with the counter that follows it.

python -m scripts.benchmarks.locks [GAMES]
"""

import random
import sys
from time import process_time

from game.rules.bits import pick
from game.rules.locks import LOCKS
from game.rules.space import space
from game.rules.variant import custom

MOST_SECONDS = 0.005
_SHAPES = {"the largest Heist door": (4, 7), "the largest code": (6, 8)}


def _seconds(name: str, length: int, symbols: int, rng: random.Random) -> list[float]:
    """Of each check of one game, played with guesses that fit."""
    lock, variant = LOCKS[name], custom(length, symbols, repeats=True, limit=15, lock=name)
    now, seconds = lock.set(variant, variant.draw(rng), str(rng.random())), []
    sets = lock.fitting(now.evidence)
    while now.shut:
        codes = sets[now.codes.index(now.shut[0])]
        guess = space(variant).code(pick(codes, rng.randrange(codes.bit_count())))
        start = process_time()
        now = lock.answer(now, guess)
        sets = lock.fitting(now.evidence)
        assert all(each.bit_count() for each in sets)
        seconds.append(process_time() - start)
    return seconds


def main(games: int) -> int:
    rng, slowest = random.Random(1), 0.0
    for title, shape in _SHAPES.items():
        for name in LOCKS:
            times = sorted(t for _ in range(games) for t in _seconds(name, *shape, rng))
            median, slowest = times[len(times) // 2], max(slowest, times[-1])
            print(f"{name}, {title}: median {median * 1e3:.2f} ms, most {times[-1] * 1e3:.2f} ms")
    print("The target is met." if slowest <= MOST_SECONDS else "The target is missed.")
    return int(slowest > MOST_SECONDS)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 100))
