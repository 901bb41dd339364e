"""Time the making of a fresh safe of each grade.

python -m scripts.benchmarks.safes [COUNT]
"""

import random
import sys
from time import process_time

from game.rules.safe import GRADES
from game.rules.variant import VARIANTS
from game.solver.safes import make_safe
from game.solver.search import run
from scripts.benchmarks.reasoner import spread

MOST_SECONDS = 0.3


def main(count: int) -> int:
    rng, met = random.Random(1), True
    for variant in VARIANTS.values():
        for grade in GRADES:
            seconds, right = [], 0
            for _ in range(count):
                start = process_time()
                right += run(make_safe(variant, grade, rng)).grade == grade
                seconds.append(process_time() - start)
            high, times = spread(seconds)
            print(f"{variant.name}, grade {grade}: {times}; {right} of that grade", flush=True)
            met &= high <= MOST_SECONDS and right == count
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 300))
