"""How often the reasoner reaches a code that is the only one left, how briefly, and how fast.

python -m scripts.benchmarks.reasoner [GAMES]
"""

import random
import sys
from collections.abc import Iterator, Sequence
from dataclasses import replace
from time import process_time

from game.play.safes.campaign import CAMPAIGN_FILES, campaign
from game.rules.bits import pick
from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.space import space
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.reasoner import next_steps, prove, prove_safe
from game.solver.reasoning.steps import Step
from game.solver.search import run
from game.text.reasoning import caption, case_caption
from game.text.symbols import plain

LEAST_REACHED = 0.99
MOST_PROOF_SECONDS = 1.0
MOST_PRESSES = 16
MOST_WORDS = 13_000
"""For the first campaign."""


def spread(seconds: Sequence[float]) -> tuple[float, str]:
    """The 99th percentile, and "median / 99% / longest" in words."""
    ordered = sorted(seconds)
    middle, high, top = (ordered[(len(ordered) * share - 1) // 100] for share in (50, 99, 100))
    return (
        high,
        f"{1000 * middle:.1f} / {1000 * high:.1f} / {1000 * top:.1f} ms, n={len(ordered):,}",
    )


def words(steps: Sequence[Step]) -> int:
    """Every caption that can be shown, with each case opened, and each picture as its name."""
    count = 0
    for step in steps:
        count += len(plain(caption(step)).split())
        for case in step.cases:
            count += words(case.chain[:-1]) + len(plain(case_caption(case)).split())
    return count


def _played(variant: Variant, secret: Code, rng: random.Random, *, sensibly: bool) -> Evidence:
    """Rows until one code is left. None of them wins, which would leave nothing to work out."""
    evidence = Evidence(variant)
    while (count := (codes := evidence.fitting()).bit_count()) > 1:
        fits = space(variant).code(pick(codes, rng.randrange(count)))
        guess = fits if sensibly else variant.draw(rng)
        if guess != secret:
            evidence = evidence.with_row(Row(guess, feedback(secret, guess)))
    return evidence


def _hints(evidence: Evidence) -> Iterator[float]:
    """After each row, hints are asked for and written down until there are no more."""
    marks: set[Fact] = set()
    for played in range(1, len(evidence.rows) + 1):
        while True:
            start = process_time()
            steps = run(next_steps(replace(evidence, rows=evidence.rows[:played]), marks))
            yield process_time() - start
            if not steps:
                break
            marks.update(fact for step in steps for fact in step.learned)


def _campaigns() -> bool:
    met = True
    for number in CAMPAIGN_FILES:
        proofs, seconds = [], []
        for safe in campaign(number).values():
            start = process_time()
            proofs.append(run(prove_safe(safe)))
            seconds.append(process_time() - start)
        longest, total = max(map(len, proofs)), sum(map(words, proofs))
        presses = f"{sum(map(len, proofs))} presses, at most {longest} a safe"
        print(f"campaign {number}: {presses}; {total:,} words; proof {spread(seconds)[1]}")
        met &= longest <= MOST_PRESSES and (number > 1 or total <= MOST_WORDS)
    return met


def main(games: int) -> int:
    rng, met = random.Random(1), _campaigns()
    for variant in (CLASSIC, HARD, DIGITS):
        for sensibly in (True, False):
            reached, proofs, hints = 0, list[float](), list[float]()
            for game in range(games):
                secret = variant.draw(rng)
                evidence = _played(variant, secret, rng, sensibly=sensibly)
                start = process_time()
                steps = run(prove(evidence))
                proofs.append(process_time() - start)
                reached += bool(steps) and steps[-1].after.code == secret
                if game % 10 == 0:
                    hints += _hints(evidence)
            (high, times), (hint_high, hint_times) = spread(proofs), spread(hints)
            title = f"{variant.name}, {'sensible' if sensibly else 'random'}"
            print(f"{title}: reached {reached}; proof {times}; hint {hint_times}", flush=True)
            met &= reached >= LEAST_REACHED * games and max(high, hint_high) <= MOST_PROOF_SECONDS
    print("Every target is met." if met else "A target is missed.")
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 200))
