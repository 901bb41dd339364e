"""How often the reasoner reaches a code that is the only one left, and how fast its hints come.

python -m scripts.benchmarks.reasoner [GAMES]
"""

import random
import sys
from collections.abc import Iterator, Sequence
from time import process_time

from game.rules.bits import pick
from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.space import space
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant
from game.solver.codes import narrowing
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.reasoner import next_steps, prove
from game.solver.search import run

LEAST_REACHED = 0.99
MOST_STEP_SECONDS = 0.1


def spread(seconds: Sequence[float]) -> tuple[float, str]:
    """The 99th percentile, and "median / 99% / longest" in words."""
    ordered = sorted(seconds)
    middle, high, top = (ordered[(len(ordered) * share - 1) // 100] for share in (50, 99, 100))
    return (
        high,
        f"{1000 * middle:.1f} / {1000 * high:.1f} / {1000 * top:.1f} ms, n={len(ordered):,}",
    )


def _played(variant: Variant, secret: Code, rng: random.Random, *, sensibly: bool) -> list[Row]:
    """Rows until one code is left. None of them wins, which would leave nothing to work out."""
    rows: list[Row] = []
    while (count := (codes := narrowing(variant, rows)[-1]).bit_count()) > 1:
        fits = space(variant).code(pick(codes, rng.randrange(count)))
        guess = fits if sensibly else variant.draw(rng)
        if guess != secret:
            rows.append(Row(guess, feedback(secret, guess)))
    return rows


def _hints(variant: Variant, rows: Sequence[Row]) -> Iterator[float]:
    """After each row, hints are asked for and written down until there are no more."""
    marks: set[Fact] = set()
    for played in range(1, len(rows) + 1):
        while True:
            start = process_time()
            steps = run(next_steps(Evidence(variant, tuple(rows[:played])), marks))
            yield process_time() - start
            if not steps:
                break
            marks |= {fact for fact in steps[-1].learned if fact.count == 1}


def main(games: int) -> int:
    rng, met = random.Random(1), True
    for variant in (CLASSIC, HARD, DIGITS):
        for sensibly in (True, False):
            reached, seconds = 0, list[float]()
            for game in range(games):
                secret = variant.draw(rng)
                rows = _played(variant, secret, rng, sensibly=sensibly)
                steps = run(prove(Evidence(variant, tuple(rows))))
                reached += bool(steps) and steps[-1].after.code == secret
                if game % 10 == 0:
                    seconds += _hints(variant, rows)
            high, times = spread(seconds)
            play = "sensible" if sensibly else "random"
            print(f"{variant.name}, {play}: reached {reached} of {games}; next step {times}")
            met &= reached >= LEAST_REACHED * games and high <= MOST_STEP_SECONDS
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1000))
