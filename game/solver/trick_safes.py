"""Makes safes under trick locks: random evidence with none to spare, which the reasoner opens."""

import random
from collections.abc import Collection
from dataclasses import replace
from math import prod

from game.rules.codebook import clues
from game.rules.evidence import Evidence, fitting
from game.rules.feedback import Row, Veil, feedback
from game.rules.locks import last_try
from game.rules.plaque import Plaque, plaques
from game.rules.safe import GRADES, Safe
from game.rules.space import space
from game.rules.variant import Code, Variant
from game.solver.reasoning.engine import Engine
from game.solver.safes import graded
from game.solver.search import Search, Work, metered, paced

MOST_ROWS = 6
# The share of rows that each lock veils.
_VEILED = {Veil.RUST: 0.8, Veil.FOG: 0.55}
# A liar takes one supposition to catch, and mostly a second to pin down.
_LIAR_GRADE = 4
# To list a last try's codes, a player must test at most this many.
_MOST_TO_TEST = 24
# Where no code will do as the try, at least one guess in this many must.
_RAREST_TRY = 20
# How long to look for the very grade that was asked for, in the units of `Work`.
_PATIENCE = 100_000
_DRAW = 25


class _Maker:
    def __init__(self, variant: Variant, locks: Collection[str], rng: random.Random) -> None:
        self._variant, self._locks, self._rng = variant, locks, rng
        self._veils = [veil for veil in _VEILED if veil in locks]
        self._enough = last_try.FITTING[-1] if "last-try" in locks else 1

    def _plaque(self, answer: Code) -> Plaque:
        """The kind is drawn first, or counts would crowd out the others."""
        true = [p for p in plaques(self._variant) if p.holds(answer) and _is_telling(p)]
        claim = self._rng.choice(sorted({plaque.claim for plaque in true}))
        return self._rng.choice([plaque for plaque in true if plaque.claim is claim])

    def _row(self, answer: Code) -> Row:
        rng = self._rng
        while (guess := self._variant.draw(rng)) == answer:
            pass
        clue = feedback(answer, guess)
        if self._veils and rng.random() < _VEILED[veil := rng.choice(self._veils)]:
            # Fog over no pins would hide nothing.
            clue = clue.under(veil) if clue.total or veil is Veil.RUST else clue
        return Row(guess, clue)

    def _lie(self, answer: Code) -> Row:
        """A clue that some code would give, and that is near enough the truth not to stand out."""
        while True:
            true = self._row(answer)
            clue = self._rng.choice(clues(len(answer))[:-1]).under(true.clue.veil)
            off = abs(clue.exact - true.clue.exact) + abs(clue.total - true.clue.total)
            if 0 < off <= 2 and fitting(self._variant, lie := Row(true.guess, clue)):
                return lie

    def _is_enough(self, evidence: Evidence) -> bool:
        all_true = evidence.lying and replace(evidence, lying=False).fitting()
        return not all_true and evidence.fitting().bit_count() <= self._enough

    def _evidence(self, answer: Code) -> Work[Evidence]:
        """Enough to leave the answer, with no row that can be dropped and still leave enough."""
        lies = (self._lie(answer),) if "liar" in self._locks else ()
        stated = (self._plaque(answer),) if "plaque" in self._locks else ()
        evidence, step = (
            Evidence(self._variant, lies, stated, bool(lies)),
            space(self._variant).step,
        )
        while not self._is_enough(evidence):
            evidence = evidence.with_row(self._row(answer))
            yield _DRAW + (80 + 10 * len(evidence.rows)) * step
        for row in evidence.rows[len(lies) :]:
            if self._is_enough(fewer := _without(evidence, row)):
                evidence = fewer
            yield _DRAW + 10 * len(evidence.rows) * step
        return replace(evidence, rows=tuple(self._rng.sample(evidence.rows, len(evidence.rows))))

    def attempt(self, most: int) -> Work[Safe | None]:
        """A safe of at most this grade, if luck will have it."""
        answer = self._variant.draw(self._rng)
        evidence = yield from self._evidence(answer)
        rows = evidence.rows
        safe = Safe(
            self._variant,
            rows,
            answer,
            most,
            next(iter(evidence.plaques), None),
            next((index for index, row in enumerate(rows) if not row.fits(answer)), None),
            last_try="last-try" in self._locks,
        )
        if not (1 < len(rows) <= MOST_ROWS and set(safe.locks) == set(self._locks)):
            return None
        if len({row.guess for row in rows}) < len(rows) or not _all_needed(evidence):
            return None
        if safe.last_try:
            return (yield from _last_try(safe))
        grade = yield from graded(evidence, max(most, _LIAR_GRADE) if evidence.lying else most)
        return replace(safe, grade=grade) if grade else None


def _is_telling(plaque: Plaque) -> bool:
    """Not one that a row with no pins would say, nor one that says a count in a roundabout way."""
    return plaque.number != 0 and len(set(plaque.symbols)) == len(plaque.symbols)


def _without(evidence: Evidence, row: Row) -> Evidence:
    return replace(evidence, rows=tuple(other for other in evidence.rows if other is not row))


def _all_needed(evidence: Evidence) -> bool:
    lesser = [_without(evidence, row) for row in evidence.rows]
    if evidence.plaques:
        lesser.append(replace(evidence, plaques=()))
    count = evidence.fitting().bit_count()
    return all(less.fitting().bit_count() > count for less in lesser)


def _last_try(safe: Safe) -> Work[Safe | None]:
    """Grades 1 and 2 list the codes. Grades 2 and 4 need a guess that cannot win."""
    evidence, listed = safe.evidence, safe.grade <= 2
    codes = last_try.codes(evidence)
    if len(codes) not in last_try.FITTING:
        return None
    good = [code for code in codes if len(last_try.left_after(evidence, code)) == 1]
    yield 40 * len(codes) ** 2
    grade = (1 if listed else 3) + (not good)
    # If any of the codes would do as the try, there is nothing to think about.
    if good == codes or grade > safe.grade:
        return None
    if not listed:
        engine = Engine(evidence)
        end, _, _ = yield from engine.follow(engine.start, [engine.counts])
        if prod((end[1] & slot).bit_count() for slot in engine.grid.slots) > _MOST_TO_TEST:
            return None
    yield 300 * len(codes) * space(safe.variant).step
    if not good and last_try.splitters(evidence).bit_count() * _RAREST_TRY < safe.variant.size:
        return None
    return replace(safe, answer=codes[0], grade=grade, lists_codes=listed)


def _safe(maker: _Maker, grade: int) -> Work[Safe]:
    best, spent = None, 0.0
    while best is None or (best.grade < grade and spent < _PATIENCE):
        # Where a variant is too big for an easy grade, a harder safe is better than none.
        attempt = maker.attempt(min(GRADES[-1], grade + int(spent // _PATIENCE)))
        safe, cost = yield from metered(attempt)
        spent += cost
        if safe and (best is None or safe.grade > best.grade):
            best = safe
    return best


def make_trick_safe(
    variant: Variant, locks: Collection[str], grade: int, rng: random.Random
) -> Search[Safe]:
    """A fresh safe under one or two locks, of the grade or as near to it as is soon found."""
    return paced(_safe(_Maker(variant, locks, rng), grade))
