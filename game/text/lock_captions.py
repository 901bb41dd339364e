"""The captions of the steps that trick locks bring: a plaque's, a liar's and a last try's."""

from game.rules.plaque import Claim, Plaque
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Step
from game.text.captions import name, shown
from game.text.games import clue_words
from game.text.translation import tr, trn

RULES = frozenset(
    {
        *(Rule.PLAQUE_SAYS, Rule.PLAQUE_SLOTS, Rule.PLAQUE_TWICE, Rule.PLAQUE_ORDER),
        *(Rule.LIAR, Rule.CODES_LEFT, Rule.TOO_ALIKE, Rule.TELL_APART, Rule.NAME_IT),
    }
)


def caption(step: Step) -> str:
    match step.rule:
        case Rule.LIAR:
            return _liar(len(step.evidence))
        case Rule.CODES_LEFT:
            return _listed(step.before.allowed, len(step.cases))
        case Rule.TOO_ALIKE:
            return tr("These codes would give this guess the same pins. It cannot tell them apart.")
        case Rule.TELL_APART if any(case.slots == step.guess for case in step.cases):
            return tr("Try this guess: every code would give it different pins.")
        case Rule.TELL_APART:
            return tr("This guess cannot win, but every code would give it different pins. Try it.")
        case Rule.NAME_IT:
            (clue,) = (case.clue for case in step.cases if case.holds and case.clue)
            words = clue_words(step.before.variant, clue)
            return tr("The guess gets {clue}. Only one code gives that.", clue=words)
    if step.spare < 0 or not step.plaque:
        return tr("The plaque would be wrong.")
    return _supposed(step) if step.imagined else _read(step, step.plaque)


def _listed(allowed: int, fitting: int) -> str:
    if allowed == fitting:
        return trn(
            "Fill the slots every way your notes allow. That makes {count} code.",
            "Fill the slots every way your notes allow. That makes {count} codes.",
            fitting,
        )
    return trn(
        "Test the {count} code that was left against each row. Only these fit.",
        "Test the {count} codes that were left against each row. Only these fit.",
        allowed,
    )


def _liar(rows: int) -> str:
    if rows == 1:
        return tr("This row cannot be true, so it is the liar.")
    if rows == 2:
        return tr("These two rows cannot both be true. One lies, so trust all the others.")
    return tr("These rows cannot all be true. One lies, so trust all the others.")


def _supposed(step: Step) -> str:
    if needed := [fact for fact in step.facts if fact.holds]:
        if step.rule is Rule.PLAQUE_TWICE:
            return tr("The plaque would need an extra {pegs}.", pegs=shown(step, needed))
        return tr("The plaque would need {pegs}.", pegs=shown(step, needed))
    return tr("The plaque would rule these out.")


def _read(step: Step, plaque: Plaque) -> str:
    variant, found = step.before.variant, any(fact.holds for fact in step.facts)
    pegs = shown(step, step.facts[:1])
    match plaque.claim, step.rule:
        case Claim.DISTINCT, _:
            return tr("The plaque allows just one of each symbol.")
        case Claim.COUNT, _:
            return tr("The plaque tells you how often the code has {pegs}.", pegs=pegs)
        case Claim.SLOT, _:
            return tr("You were told where {pegs} goes.", pegs=pegs)
        case Claim.APART, _:
            return tr("Neighbours must differ, so a symbol cannot go next to itself.")
        case Claim.ENDS, Rule.PLAQUE_TWICE if found:
            return tr("Both ends are the same, so the code has {pegs} twice.", pegs=pegs)
        case Claim.ENDS, Rule.PLAQUE_TWICE:
            return tr(
                "Both ends are the same, but {pegs} cannot come twice. So it is not there.",
                pegs=pegs,
            )
        case Claim.ENDS, _:
            return tr("Both ends are the same. What you know of one is true of the other.")
    order = {
        "left_peg": name(variant, plaque.symbols[0]),
        "right_peg": name(variant, plaque.symbols[1]),
    }
    if step.rule is Rule.PLAQUE_SAYS:
        return tr("The plaque shows {left_peg} and {right_peg}, so both are in the code.", **order)
    if step.rule is Rule.PLAQUE_ORDER:
        return tr(
            "{left_peg} must be left of {right_peg}, and there is only one way to do that.", **order
        )
    if found:
        return tr(
            "{left_peg} must be left of {right_peg}. "
            "The one at that end won’t do, so there is another.",
            **order,
        )
    return tr(
        "{left_peg} must be left of {right_peg}. So a lone {pegs} cannot be at that end.",
        pegs=pegs,
        **order,
    )
