"""The reasoning of a last try: list the codes that fit, tell them apart, and name the one left."""

from collections.abc import Sequence
from dataclasses import replace

from game.rules.evidence import Evidence
from game.rules.feedback import Row, feedback
from game.rules.locks import last_try
from game.rules.variant import Code, Variant
from game.solver.reasoning.grid import Fact, Knowledge, grid_of
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Case, Lit, Step


def _known(variant: Variant, codes: Sequence[Code]) -> Knowledge:
    """What each slot can hold, in one or another of the codes."""
    barred = (
        Fact(symbol, slot, holds=False)
        for slot in range(variant.length)
        for symbol in variant.alphabet
        if all(code[slot] != symbol for code in codes)
    )
    return Knowledge(variant, grid_of(variant).knowing(barred))


def _cases(variant: Variant, codes: Sequence[Code], guess: Code = "") -> tuple[Case, ...]:
    return tuple(
        Case(
            tuple(Fact(symbol, slot) for slot, symbol in enumerate(code)),
            _known(variant, [code]),
            holds=True,
            clue=feedback(code, guess) if guess else None,
        )
        for code in codes
    )


def listing(evidence: Evidence, before: Knowledge) -> Step:
    """The codes that are left, once what is known has been tested against every row."""
    variant, codes = evidence.variant, last_try.codes(evidence)
    sure, maybe = _known(variant, codes).state
    grid = grid_of(variant)
    state = grid.learn(before.state, sure, grid.start[1] & ~maybe)
    after = replace(before, state=state)
    lit = (
        Lit(index, row, frozenset(range(variant.length)), frozenset(range(row.clue.total)))
        for index, row in enumerate(evidence.rows)
    )
    return Step(
        Rule.CODES_LEFT,
        tuple(lit),
        before,
        after,
        after.since(before),
        cases=_cases(variant, codes),
        plaque=next(iter(evidence.plaques), None),
    )


def trying(evidence: Evidence, guess: Code) -> Step:
    """What each code would tell a good try; or for a bad one, the codes that it leaves."""
    variant, codes = evidence.variant, last_try.codes(evidence)
    known, left = _known(variant, codes), last_try.left_after(evidence, guess)
    rule, shown = (Rule.TOO_ALIKE, left) if len(left) > 1 else (Rule.TELL_APART, codes)
    return Step(rule, (), known, known, cases=_cases(variant, shown, guess), guess=guess)


def naming(evidence: Evidence, tried: Row) -> Step:
    """The one code that gives a good try the clue that it got."""
    step = trying(evidence, tried.guess)
    cases = tuple(replace(case, holds=case.clue == tried.clue) for case in step.cases)
    (named,) = (case for case in cases if case.holds)
    return replace(step, rule=Rule.NAME_IT, after=named.start, facts=named.supposed, cases=cases)
