"""Time the making of a fresh safe under each trick lock, at every level of Endless, and its proof.

python -m scripts.benchmarks.trick_safes [COUNT]
"""

import random
import sys
from itertools import cycle, islice
from time import process_time

from game.play.safes.endless import LEVELS
from game.rules.safe import SAFE_LOCKS
from game.solver.reasoning.reasoner import prove_safe
from game.solver.search import run
from game.solver.trick_safes import make_trick_safe
from scripts.benchmarks.reasoner import MOST_PROOF_SECONDS, spread

MOST_SECONDS = 0.5


def main(count: int) -> int:
    rng, met = random.Random(1), True
    for lock in SAFE_LOCKS:
        making, proving = [], []
        for variant, grade in islice(cycle(LEVELS.values()), count):
            start = process_time()
            safe = run(make_trick_safe(variant, [lock], grade, rng))
            made = process_time()
            met &= bool(run(prove_safe(safe))[-1].after.code)
            making.append(made - start)
            proving.append(process_time() - made)
        (high, times), (proof_high, proof_times) = spread(making), spread(proving)
        print(f"{lock}: making {times}; proof {proof_times}", flush=True)
        met &= high <= MOST_SECONDS and proof_high <= MOST_PROOF_SECONDS
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 210))
