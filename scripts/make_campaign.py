"""Choose the campaign's safes for a steady climb and for variety, and write assets/safes.json.

    python -m scripts.make_campaign

Players' stars are stored by the number on a door, so a released campaign is never made again.
"""

import json
import math
import random
from collections import Counter
from collections.abc import Collection, Iterator, Sequence, Set
from dataclasses import dataclass
from statistics import fmean

from game.play.safes.campaign import CAMPAIGN_FILES
from game.rules.safe import Safe, safe_fields, shape
from game.rules.variant import CLASSIC, DIGITS, HARD, Variant
from game.solver.reasoning.engine import Engine
from game.solver.reasoning.reasoner import deduce, first_proof
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Step
from game.solver.safes import make_safe
from game.solver.search import run

_POOL = 24
_MOST_ROWS = 6
_PLAINEST = (Rule.NO_PINS, Rule.NO_SOLIDS, Rule.SOLIDS_FORCED)


@dataclass(frozen=True)
class Stretch:
    """Some doors in a row, which climb between two quantiles of their kind's effort."""

    doors: int
    variant: Variant
    grade: int = 1
    span: tuple[float, float] = (0.1, 0.7)


@dataclass(frozen=True)
class Plan:
    """Its safes yield to the rules met so far, but not without those that it `teaches`."""

    name: str
    teaches: tuple[Rule, ...]
    also: tuple[Rule, ...]
    lesson: Stretch
    stretches: tuple[Stretch, ...]


_EASY, _HARDER = (0.0, 0.4), (0.4, 0.9)
PLANS = (
    Plan(
        "nothing-right",
        (Rule.NO_PINS,),
        (Rule.SOLIDS_FORCED,),
        Stretch(1, shape(3, 4)),
        (
            Stretch(2, shape(3, 3), span=_EASY),
            Stretch(2, shape(3, 4)),
            Stretch(2, shape(3, 6)),
            Stretch(2, shape(4, 5), span=_HARDER),
            Stretch(2, CLASSIC, span=_HARDER),
        ),
    ),
    Plan(
        "nothing-in-place",
        (Rule.NO_SOLIDS,),
        (Rule.ALL_PINS, Rule.ONLY_PLACE),
        Stretch(1, shape(3, 4)),
        (
            Stretch(3, shape(3, 3)),
            Stretch(3, shape(3, 5), span=_HARDER),
            Stretch(3, shape(4, 4), span=_HARDER),
            Stretch(3, shape(4, 5), span=_HARDER),
            Stretch(2, CLASSIC, span=_HARDER),
        ),
    ),
    Plan(
        "already-explained",
        (Rule.SOLIDS_FOUND,),
        (),
        Stretch(1, shape(3, 4)),
        (
            Stretch(3, shape(3, 4)),
            Stretch(3, shape(3, 6), span=_HARDER),
            Stretch(3, shape(4, 5), span=_HARDER),
            Stretch(5, CLASSIC, span=_HARDER),
            Stretch(2, shape(5, 5), span=_HARDER),
        ),
    ),
    Plan(
        "count-in",
        (Rule.PINS_FORCED, Rule.PINS_FOUND),
        (Rule.ALL_PLACED, Rule.CODE_FULL, Rule.CODE_FORCED),
        Stretch(1, shape(3, 4)),
        (
            Stretch(2, shape(3, 4)),
            Stretch(3, shape(3, 6)),
            Stretch(3, shape(4, 5)),
            Stretch(5, CLASSIC, span=_HARDER),
            Stretch(3, DIGITS),
        ),
    ),
    Plan(
        "count-missing",
        (Rule.MISSING_FOUND, Rule.MISSING_FORCED),
        (),
        Stretch(1, shape(3, 4)),
        (
            Stretch(3, shape(3, 5)),
            Stretch(3, shape(4, 5)),
            Stretch(5, CLASSIC),
            Stretch(3, DIGITS),
            Stretch(2, HARD),
        ),
    ),
    Plan(
        "compare",
        (Rule.ONE_CHANGE, Rule.SOLIDS_COMPARED, Rule.PINS_COMPARED),
        (Rule.ADDED_FOUND, Rule.ADDED_FORCED),
        Stretch(1, shape(3, 4), 2),
        (
            Stretch(2, shape(3, 5), 2),
            Stretch(3, shape(4, 5), 2),
            Stretch(5, CLASSIC, 2, _HARDER),
            Stretch(3, DIGITS, 2, _HARDER),
            Stretch(3, HARD, 2, _HARDER),
        ),
    ),
    Plan(
        "what-if",
        (Rule.SUPPOSE,),
        (Rule.EMPTY_SLOT,),
        Stretch(1, shape(3, 4), 3),
        (
            Stretch(2, shape(3, 5), 3),
            Stretch(3, shape(4, 5), 3),
            Stretch(5, CLASSIC, 3),
            Stretch(3, DIGITS, 3, _HARDER),
            Stretch(3, HARD, 3, _HARDER),
        ),
    ),
    Plan(
        "what-if-again",
        (Rule.SUPPOSE,),
        (),
        Stretch(1, shape(3, 4), 4),
        (
            Stretch(4, CLASSIC, 4),
            Stretch(2, DIGITS, 4),
            Stretch(2, HARD, 4),
            Stretch(2, CLASSIC, 5, (0.0, 0.2)),
            Stretch(3, DIGITS, 5, _HARDER),
            Stretch(3, HARD, 5, _HARDER),
        ),
    ),
)


def effort(steps: Sequence[Step]) -> int:
    """A step costs 1 and 1 more for each row that it reads; within a supposition, double."""
    return sum(
        sum(2 * effort(case.chain) for case in step.cases) or 1 + len(step.rows) for step in steps
    )


def difficulty(safe: Safe) -> float:
    """The effort of its proof, and a little for having more to look at."""
    return effort(run(first_proof(safe.evidence))) + math.log2(safe.variant.size)


def opens_with(safe: Safe, rules: Collection[Rule]) -> bool:
    """Whether these rules open it, with no supposition."""
    engine = Engine(safe.evidence)
    allowed = [count for count in engine.counts if count.rule in rules]
    end, _, _ = run(engine.follow(engine.start, [allowed]))
    return engine.finished(end)


def _pool(
    plan: Plan, met: Set[Rule], stretch: Stretch, size: int, rng: random.Random
) -> list[tuple[Safe, tuple[Step, ...]]]:
    """Safes that suit a stretch, with their proofs, from the least effort to the most."""
    pool: dict[Safe, tuple[Step, ...]] = {}
    while len(pool) < size:
        safe = run(make_safe(stretch.variant, stretch.grade, rng))
        # A code of one symbol feels like a trick.
        if len(set(safe.answer)) == 1 or len(safe.rows) > _MOST_ROWS:
            continue
        if safe.grade != stretch.grade or opens_with(safe, met - set(plan.teaches)):
            continue
        if all(step.rule in met for step in run(deduce(safe.evidence))):
            pool[safe] = run(first_proof(safe.evidence))
    return sorted(pool.items(), key=lambda entry: effort(entry[1]))


def _doors(plan: Plan, met: Set[Rule], rng: random.Random) -> Iterator[Safe]:
    """Safes differ in their answer and, as far as they can, in their pins and their rules."""
    seen = Counter[object]()
    for stretch in plan.stretches:
        pool, (low, high) = _pool(plan, met, stretch, _POOL, rng), stretch.span
        for door in range(stretch.doors):
            aim = (low + (high - low) * door / (stretch.doors - 1)) * (_POOL - 1)
            costs = []
            for place, (safe, proof) in enumerate(pool):
                traits = [*{row.clue for row in safe.rows}, frozenset(step.rule for step in proof)]
                sameness = fmean(seen[trait] for trait in traits) + seen[traits[-1]]
                costs.append(
                    (abs(place - aim) + 2 * sameness + 100 * seen[safe.answer], place, traits)
                )
            _, place, traits = min(costs)
            seen.update([pool[place][0].answer, *traits])
            yield pool[place][0]


def _lesson(plan: Plan, met: Set[Rule], rng: random.Random) -> Safe:
    """A short proof that shows off the rule, with nothing else in it to puzzle over."""

    def distraction(entry: tuple[Safe, Sequence[Step]]) -> float:
        steps = [*entry[1], *(k for step in entry[1] for case in step.cases for k in case.chain)]
        subtle = sum(step.spare > 0 or any(f.count > 1 for f in step.facts) for step in steps)
        others = sum(step.rule not in (*plan.teaches, *_PLAINEST) for step in steps)
        shown = min(2, sum(step.rule in plan.teaches for step in steps))
        return effort(entry[1]) + 6 * subtle + 3 * others - shown

    return min(_pool(plan, met, plan.lesson, 4 * _POOL, rng), key=distraction)[0]


def main() -> None:
    rng, met, written = random.Random(1), set[Rule](), []
    for plan in PLANS:
        met |= {*plan.teaches, *plan.also}
        lesson, safes = _lesson(plan, met, rng), sorted(_doors(plan, met, rng), key=difficulty)
        print(plan.name, *(round(difficulty(safe)) for safe in safes))
        rules = json.dumps([rule.value for rule in plan.teaches])
        lines = ",\n".join(f"   {json.dumps(safe_fields(safe))}" for safe in safes)
        written.append(
            f' {{"name": "{plan.name}", "rules": {rules},\n'
            f'  "lesson": {json.dumps(safe_fields(lesson))},\n  "safes": [\n{lines}]}}'
        )
    CAMPAIGN_FILES[1].write_text(
        "[\n" + ",\n".join(written) + "\n]\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main()
