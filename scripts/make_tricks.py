"""Choose the second campaign's safes, and write assets/tricks.json.

    python -m scripts.make_tricks

Players' stars are stored by the number on a door, so a released campaign is never made again.
"""

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from game.play.safes.campaign import CAMPAIGN_FILES
from game.rules.feedback import feedback
from game.rules.safe import Safe, safe_fields, shape
from game.rules.variant import CLASSIC, DIGITS, HARD, Variant
from game.solver.reasoning.reasoner import prove_safe
from game.solver.reasoning.rules import LEVEL
from game.solver.reasoning.steps import Step
from game.solver.safes import make_safe
from game.solver.search import run
from game.solver.trick_safes import MOST_ROWS, make_trick_safe

Proved = tuple[Safe, tuple[Step, ...]]

_POOL = 12
_LONGEST_CHAIN = 3
_HARDEST = max(LEVEL.values())


@dataclass(frozen=True)
class Order:
    """A kind of safe: one of the `variants` in turn, with no rule above `level` in its proof."""

    locks: tuple[str, ...]
    variants: tuple[Variant, ...]
    grade: int
    presses: range
    level: int = _HARDEST


@dataclass(frozen=True)
class Plan:
    """Each of its orders fills a door for each of its variants."""

    name: str
    lesson: Order
    orders: tuple[Order, ...]


_TINY, _SMALL, _WIDE = shape(3, 3), shape(3, 4), shape(3, 5)
_FOUR, _FIVE, _LONG = shape(4, 4), shape(4, 5), shape(5, 5)
_RUST, _FOG, _PLAQUE, _LIAR, _TRY = ("rust",), ("fog",), ("plaque",), ("liar",), ("last-try",)
PLANS = (
    # It opens with chapter 3 of the first campaign, so it begins with no later rule.
    Plan(
        "rust",
        Order(_RUST, (_TINY,), 1, range(3, 5), level=2),
        (
            Order(_RUST, (_TINY, _SMALL, _FOUR, _WIDE), 1, range(3, 7), level=2),
            Order(_RUST, (_FIVE, CLASSIC), 1, range(5, 9), level=2),
            Order(_RUST, (_FOUR, _WIDE, CLASSIC), 2, range(4, 8)),
            Order(_RUST, (_FIVE, DIGITS, _LONG), 3, range(5, 9)),
        ),
    ),
    Plan(
        "fog",
        Order(_FOG, (_SMALL,), 1, range(3, 5), level=3),
        (
            Order(_FOG, (_SMALL, _WIDE, _FOUR), 1, range(3, 7), level=3),
            Order(_FOG, (_FIVE, CLASSIC, DIGITS), 1, range(5, 9)),
            Order(_FOG, (_FIVE, CLASSIC, DIGITS), 2, range(5, 9)),
            Order(_FOG, (_FIVE, CLASSIC, HARD), 3, range(6, 11)),
        ),
    ),
    Plan(
        "plaque",
        Order(_PLAQUE, (_SMALL,), 1, range(3, 5), level=1),
        (
            Order(_PLAQUE, (_SMALL, _FOUR, _WIDE), 1, range(3, 7), level=3),
            Order(_PLAQUE, (_FIVE, CLASSIC, _LONG), 1, range(5, 9)),
            Order(_PLAQUE, (_FIVE, CLASSIC, DIGITS), 2, range(5, 9)),
            Order(_PLAQUE, (_FIVE, CLASSIC, HARD), 3, range(6, 11)),
        ),
    ),
    Plan(
        "liar",
        Order(_LIAR, (_TINY,), 4, range(3, 6)),
        (
            Order(_LIAR, (_TINY, _SMALL, _WIDE), 4, range(3, 7)),
            Order(_LIAR, (_FOUR, _FIVE, _WIDE, CLASSIC), 4, range(5, 9)),
            Order(_LIAR, (_FIVE, DIGITS, CLASSIC), 4, range(6, 11)),
            Order(_LIAR, (_FIVE, CLASSIC), 5, range(7, 12)),
        ),
    ),
    Plan(
        "last-try",
        Order(_TRY, (_SMALL,), 1, range(3, 4)),
        (
            Order(_TRY, (_SMALL, _FOUR, CLASSIC), 1, range(3, 4)),
            Order(_TRY, (_WIDE, _FIVE, CLASSIC), 2, range(3, 4)),
            Order(_TRY, (_WIDE, _FIVE, CLASSIC), 3, range(5, 9)),
            Order(_TRY, (_FIVE, DIGITS, CLASSIC), 4, range(6, 11)),
        ),
    ),
    Plan(
        "mixed",
        Order((*_RUST, *_FOG), (_SMALL,), 1, range(3, 6), level=3),
        (
            Order((*_RUST, *_FOG), (_FOUR,), 1, range(4, 8)),
            Order((*_RUST, *_PLAQUE), (_FIVE,), 2, range(4, 9)),
            Order((*_FOG, *_TRY), (CLASSIC,), 2, range(3, 4)),
            Order((*_FOG, *_PLAQUE), (_FIVE,), 2, range(5, 10)),
            Order((*_RUST, *_LIAR), (_SMALL,), 4, range(4, 9)),
            Order((*_PLAQUE, *_TRY), (CLASSIC,), 3, range(6, 11)),
            Order((*_RUST, *_FOG), (DIGITS,), 3, range(5, 11)),
            Order((*_FOG, *_LIAR), (_FOUR,), 4, range(6, 11)),
            Order((*_RUST, *_TRY), (_FIVE,), 4, range(6, 11)),
            Order((*_PLAQUE, *_LIAR), (CLASSIC,), 4, range(7, 12)),
            Order((*_FOG, *_PLAQUE), (_LONG,), 4, range(7, 13)),
            Order((*_PLAQUE, *_LIAR), (HARD,), 5, range(10, 16)),
        ),
    ),
)


def turns_on_its_lock(safe: Safe) -> bool:
    """Each veil hides something that a careless reader would get wrong, and a plaque does much."""
    for lock in {"rust", "fog"}.intersection(safe.locks):
        veiled = (row for row in safe.rows if row.clue.veil == lock)
        whole = ((feedback(safe.answer, row.guess), row.clue) for row in veiled)
        if all((true.exact, true.total) == (seen.exact, seen.total) for true, seen in whole):
            return False
    return not safe.plaque or replace(safe.evidence, plaques=()).fitting().bit_count() >= 3


def _with_links(steps: Sequence[Step]) -> list[Step]:
    return [*steps, *(link for step in steps for case in step.cases for link in case.chain)]


def suitable(order: Order, turn: int, rng: random.Random) -> Proved:
    variant = order.variants[turn % len(order.variants)]
    while True:
        if order.locks:
            safe = run(make_trick_safe(variant, order.locks, order.grade, rng))
        else:
            safe = run(make_safe(variant, order.grade, rng))
        # A code of one symbol feels like a trick.
        if safe.grade != order.grade or len(set(safe.answer)) == 1 or not turns_on_its_lock(safe):
            continue
        proof = run(prove_safe(safe))
        chains = (len(case.chain) for step in proof for case in step.cases)
        levels = (LEVEL.get(step.rule, 0) for step in _with_links(proof))
        short = len(proof) in order.presses and max(chains, default=0) <= _LONGEST_CHAIN
        if short and max(levels) <= order.level and len(safe.rows) <= MOST_ROWS:
            return safe, proof


def traits(safe: Safe, proof: Sequence[Step]) -> list[object]:
    """What makes two safes feel alike."""
    claim = safe.plaque.claim if safe.plaque else None
    return [
        ("rows", len(safe.rows)),
        ("opening", proof[0].rule),
        ("rules", frozenset(step.rule for step in proof)),
        ("lock", claim, safe.liar, len(proof[-1].cases)),
    ]


def _grind(proof: Sequence[Step]) -> float:
    """Every step counts against a safe, and doubly one that repeats a rule or is subtle."""
    steps = _with_links(proof)
    repeats = len(proof) - len({step.rule for step in proof})
    subtle = sum(step.spare > 0 or any(f.count > 1 for f in step.facts) for step in steps)
    return len(steps) + repeats + subtle / 2


def _giveaways(safe: Safe) -> int:
    """Rows that all but spell the code out, or that only cross symbols out."""
    length = safe.variant.length
    clues = [row.clue for row in safe.rows]
    return sum(clue.exact == length - 1 or clue.known_total in (0, length) for clue in clues)


def _doors(plan: Plan, lesson: Safe, rng: random.Random) -> Iterator[Safe]:
    seen, last = Counter[object]([lesson.answer]), list[object]()
    for order in plan.orders:
        for turn in range(len(order.variants)):
            costs = {}
            for safe, proof in (suitable(order, turn, rng) for _ in range(_POOL)):
                own = traits(safe, proof)
                alike = sum(seen[trait] / 2 + 2 * (trait in last) for trait in own)
                worn = 4 * seen[own[-1]] * bool(safe.plaque) + 100 * seen[safe.answer]
                costs[safe] = _grind(proof) / 2 + order.grade * _giveaways(safe) + alike + worn, own
            safe = min(costs, key=lambda safe: costs[safe][0])
            last = costs[safe][1]
            seen.update([safe.answer, *last])
            yield safe


def _lesson(order: Order, rng: random.Random) -> Safe:
    """A short, plain proof, with few rows to look at."""

    def distraction(proved: Proved) -> float:
        safe, proof = proved
        hard = sum(LEVEL.get(step.rule, 0) for step in _with_links(proof))
        plain = 2 * sum(row.clue.known_total in (0, len(row.guess)) for row in safe.rows)
        return _grind(proof) + hard / 2 + len(safe.rows) + plain + len(proof[-1].cases)

    return min((suitable(order, 0, rng) for _ in range(4 * _POOL)), key=distraction)[0]


def main() -> None:
    written = []
    for plan in PLANS:
        rng = random.Random(plan.name)
        lesson = _lesson(plan.lesson, rng)
        lines = ",\n".join(f"   {json.dumps(safe_fields(s))}" for s in _doors(plan, lesson, rng))
        written.append(
            f' {{"name": "{plan.name}",\n'
            f'  "lesson": {json.dumps(safe_fields(lesson))},\n  "safes": [\n{lines}]}}'
        )
        print(plan.name, flush=True)
    CAMPAIGN_FILES[2].write_text(
        "[\n" + ",\n".join(written) + "\n]\n", encoding="utf-8", newline="\n"
    )


if __name__ == "__main__":
    main()
