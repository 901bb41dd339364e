"""A safe that is tried again keeps its reasoning, but not its answer."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.rules.locks import last_try
from game.rules.plaque import Claim
from game.rules.safe import Safe
from game.rules.variant import Code

_TRIES = 40


def _slot_order(safe: Safe, rng: random.Random) -> list[int]:
    """A plaque about places allows only the orders that keep it true."""
    order, claim = list(range(safe.variant.length)), safe.plaque and safe.plaque.claim
    if claim is Claim.LEFT:
        return order
    if claim in (Claim.ENDS, Claim.APART):
        return order[:: rng.choice((1, -1))]
    return rng.sample(order, len(order))


def _shuffled(safe: Safe, rng: random.Random) -> Safe:
    alphabet, slots = safe.variant.alphabet, _slot_order(safe, rng)
    labels = str.maketrans(alphabet, "".join(rng.sample(alphabet, len(alphabet))))
    order = rng.sample(range(len(safe.rows)), len(safe.rows))

    def moved(code: Code) -> Code:
        return "".join(code[slot] for slot in slots).translate(labels)

    shuffled = replace(
        safe,
        rows=tuple(replace(safe.rows[row], guess=moved(safe.rows[row].guess)) for row in order),
        answer=moved(safe.answer),
        plaque=safe.plaque and replace(safe.plaque, symbols=safe.plaque.symbols.translate(labels)),
        liar=None if safe.liar is None else order.index(safe.liar),
    )
    return replace(shuffled, answer=_answers(shuffled)[0])


def _answers(safe: Safe) -> Sequence[Code]:
    return last_try.codes(safe.evidence) if safe.last_try else [safe.answer]


def disguised(safe: Safe, seen: Sequence[Code], rng: random.Random) -> Safe:
    """Its answer is none of those `seen`, the latest first; or failing that, the oldest of them."""

    def age(candidate: Safe) -> int:
        answers = _answers(candidate)
        return next((index for index, code in enumerate(seen) if code in answers), len(seen))

    return max((_shuffled(safe, rng) for _ in range(_TRIES)), key=age)
