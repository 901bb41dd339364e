"""Time the counter, advice and reviews, beside a naive scorer. Needs Linux or macOS.

python -m scripts.benchmarks.solver
"""

import random
import resource
import statistics
import sys
from collections import Counter
from collections.abc import Iterator
from time import process_time

from game.rules.feedback import Clue, Row, feedback
from game.rules.match import Level
from game.rules.variant import CLASSIC, DIGITS, HARD, Code, Variant, custom
from game.solver.advice import advise
from game.solver.codes import counts, narrowing, possible
from game.solver.contest import computer_line
from game.solver.levels import choose
from game.solver.onestep import estimate
from game.solver.position import DOUBT, Position
from game.solver.review import review
from game.solver.search import Search, T, run

LEAST_SPEED_UP = 500
MOST_ADVICE_SECONDS = 0.3
MOST_REVIEW_SECONDS = {CLASSIC: 1, HARD: 2}
MOST_MEGABYTES = 60

_GAMES = {CLASSIC: 150, HARD: 100, DIGITS: 100, custom(6, 8, repeats=True, limit=15): 8}
_ESTIMATES = 60
_MIDDLING = range(80, 321)

Rows = tuple[Row, ...]


def _naive_score(secret: Code, guess: Code) -> tuple[int, int]:
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(symbol), guess.count(symbol)) for symbol in set(guess))
    return exact, common - exact


def _play(variant: Variant, secret: Code, level: Level | None, rng: random.Random) -> Rows:
    """A game at a level, or with no level one of guesses drawn at random."""
    rows: Rows = ()
    while len(rows) < variant.limit and (not rows or rows[-1].guess != secret):
        guess = run(choose(variant, rows, level, rng)) if level else variant.draw(rng)
        assert guess is not None
        rows += (Row(guess, feedback(secret, guess)),)
    return rows


def _percentile(values: list[float], percent: int) -> float:
    return sorted(values)[(len(values) * percent - 1) // 100]


def _spread(seconds: list[float]) -> str:
    figures = (f"{1000 * _percentile(seconds, percent):.1f}" for percent in (50, 99, 100))
    return f"{' / '.join(figures)} ms, n={len(seconds):,}"


class _Slices:
    """Runs searches as the loop does, and notes the CPU time of each slice."""

    def __init__(self) -> None:
        self.seconds: list[float] = []

    def run(self, search: Search[T]) -> T:
        while True:
            start = process_time()
            try:
                next(search)
            except StopIteration as done:
                result: T = done.value
                return result
            finally:
                self.seconds.append(process_time() - start)


def _counter(rng: random.Random) -> Iterator[bool]:
    """Both sides count the 32,768 codes against a row that they have not seen."""
    codes, naive, quick = possible(HARD, (), HARD.size), [], []
    for _ in range(25):
        guess = HARD.draw(rng)
        row = Row(guess, feedback(HARD.draw(rng), guess))
        start = process_time()
        expected = sum(Clue(*_naive_score(code, guess)) == row.clue for code in codes)
        middle = process_time()
        counted = counts(HARD, [row])[-1]
        quick.append(process_time() - middle)
        naive.append(middle - start)
        assert counted == expected
    slow, fast = statistics.median(naive), statistics.median(quick)
    print(f"Hard counter: {1000 * fast:.3f} ms, naive {1000 * slow:.1f} ms, {slow / fast:.0f}x")
    yield slow / fast >= LEAST_SPEED_UP


def _advice_and_review(variant: Variant, level: Level | None, rng: random.Random) -> Iterator[bool]:
    """Advice before every row of each game; then the game's review."""
    slices, waits, reviews, unproved = _Slices(), [], [], []
    for _ in range(_GAMES[variant]):
        secret = variant.draw(rng)
        rows = _play(variant, secret, level, rng)
        for index in range(len(rows)):
            start = process_time()
            advice = slices.run(advise(variant, rows[:index]))
            assert advice is not None
            # Random play lingers on its last code, which would flatter the percentiles.
            if advice.remaining > 2:
                waits.append(process_time() - start)
            if not advice.optimal:
                unproved.append(advice.remaining)
        start = process_time()
        slices.run(review(variant, rows))
        slices.run(computer_line(variant, secret))
        reviews.append(process_time() - start)
    print(f"{variant.name}, {'sensible' if level else 'random'} play (median / 99% / longest)")
    print(f"  advice  {_spread(waits)}")
    print(f"  review  {_spread(reviews)}")
    print(f"  slice   {_spread(slices.seconds)}")
    print(f"  exact   {f'below {min(unproved)} codes' if unproved else 'always'}", flush=True)
    if variant in (CLASSIC, HARD, DIGITS):
        yield _percentile(waits, 99) <= MOST_ADVICE_SECONDS
    if variant in MOST_REVIEW_SECONDS:
        yield max(reviews) <= MOST_REVIEW_SECONDS[variant]


def _estimates(variant: Variant, rng: random.Random) -> Iterator[bool]:
    """Sets estimated differences between two guesses beside exact ones, where both can be had."""
    errors: list[float] = []
    while len(errors) < _ESTIMATES:
        secret = variant.draw(rng)
        rows = _play(variant, secret, Level.SHARP, rng)
        for played, codes in enumerate(narrowing(variant, rows)[:-1]):
            if codes.bit_count() in _MIDDLING:
                position, guess = Position(variant, rows[:played]), rows[played].guess
                found = run(position.compare(guess))
                if found.exact and found.best != guess:
                    extra = estimate(variant, codes, guess) - estimate(variant, codes, found.best)
                    errors.append(max(0, extra / codes.bit_count()) - (1 - found.share))
    mean = statistics.fmean(map(abs, errors))
    print(f"{variant.name}: estimates err by {mean:.3f}; at most {max(errors):.3f} too harsh")
    yield max(errors) < DOUBT


def _memory() -> Iterator[bool]:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak * (1 if sys.platform == "darwin" else 1024) / 1e6
    print(f"Peak memory, with Python itself: {megabytes:.0f} MB")
    yield megabytes < MOST_MEGABYTES


def _levels(rng: random.Random) -> None:
    secrets = possible(DIGITS, (), DIGITS.size)
    for level in Level:
        games = (_play(DIGITS, secret, level, rng) for secret in secrets)
        lengths = Counter(len(rows) + (rows[-1].clue.exact < DIGITS.length) for rows in games)
        mean, lost = statistics.fmean(lengths.elements()), lengths[DIGITS.limit + 1]
        print(f"digits, {level}: {mean:.3f} guesses, a lost game counting 9; lost {lost} of 5,040")


def main() -> int:
    rng = random.Random(1)
    met = [*_counter(rng)]
    for variant in _GAMES:
        for level in (None, Level.SHARP):
            met += _advice_and_review(variant, level, rng)
    met += _memory()
    for variant in (HARD, DIGITS):
        met += _estimates(variant, rng)
    _levels(rng)
    print("Every target is met." if all(met) else "A target is missed.")
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
