"""A safe's proof, and what a lesson asks about each step before it shows the conclusion."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.draft import GAP
from game.rules.locks import last_try
from game.rules.safe import Safe
from game.solver.reasoning.grid import Knowledge
from game.solver.reasoning.reasoner import first_proof, prove_safe
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Step
from game.solver.search import Search, run

_MOST_GUESSES = 4


class Pick(Enum):
    SYMBOL = auto()
    LIAR = auto()  # a row's number
    TRY = auto()  # a guess
    CODE = auto()
    CASE = auto()  # the slots of one of the step's cases


@dataclass(frozen=True)
class Question:
    """Any of the `answers` among the `choices` is right.

    A symbol is one that must be in the `slot`, or with none in the code; unless it `holds`, one
    that cannot. It is no answer if that was `known` before.
    """

    pick: Pick
    choices: tuple[str, ...]
    answers: tuple[str, ...]
    slot: int | None = None
    holds: bool = True
    known: tuple[str, ...] = ()


def proof(safe: Safe) -> Search[tuple[tuple[Step, ...], str]]:
    """Its steps, and the code that they end on."""
    steps = yield from prove_safe(safe)
    return steps, (steps[-1].after.code if steps else None) or safe.answer


def _symbol_question(step: Step) -> Question | None:
    fact = next((fact for fact in step.facts if fact.count == 1), None)
    if fact is None:
        return None
    slot, holds, alphabet = fact.slot, fact.holds, step.after.variant.alphabet

    def settled(known: Knowledge, symbol: str) -> bool:
        if slot is not None:
            return known.options(slot) == symbol if holds else symbol not in known.options(slot)
        least, most = known.bounds(symbol)
        return least > 0 if holds else most == 0

    before = tuple(each for each in alphabet if settled(step.before, each))
    new = tuple(each for each in alphabet if settled(step.after, each) and each not in before)
    return Question(Pick.SYMBOL, tuple(alphabet), new, slot, holds, before)


def _question(safe: Safe, step: Step) -> Question | None:
    codes = tuple(case.slots for case in step.cases)
    holding = tuple(case.slots for case in step.cases if case.holds)
    match step.rule:
        case Rule.LIAR if len(step.after.suspects) == 1:
            rows = tuple(str(row + 1) for row in range(len(safe.rows)))
            return Question(Pick.LIAR, rows, (rows[step.after.suspects[0]],))
        case Rule.TELL_APART:
            bad = [code for code in codes if len(last_try.left_after(safe.evidence, code)) > 1]
            choices = sorted([step.guess, *bad[: _MOST_GUESSES - 1]])
            return Question(Pick.TRY, tuple(choices), (step.guess,)) if bad else None
        case Rule.NAME_IT:
            return Question(Pick.CODE, codes, holding)
        case Rule.CASES if len(holding) == 1 and all(code.strip(GAP) for code in codes):
            return Question(Pick.CASE, tuple(sorted(codes)), holding)
    # Other cases are too much to find unaided, so they are only shown.
    return None if step.cases else _symbol_question(step)


def lesson(safe: Safe) -> tuple[list[tuple[Step, Question | None]], str]:
    """As `proof`. A lesson's safe is tiny, so this takes a few milliseconds."""
    steps, code = run(proof(safe))
    if not safe.locks and safe.grade > 3:
        # It teaches one "what if?" after another, which the short proof folds into cases.
        steps = run(first_proof(safe.evidence))
    return [(step, _question(safe, step)) for step in steps], code
