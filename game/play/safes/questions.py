"""What a lesson asks about a step of reasoning, before it shows the conclusion."""

from dataclasses import dataclass

from game.solver.reasoning.steps import Step


@dataclass(frozen=True)
class Question:
    """Which symbol must be in the slot, or with no slot in the code? Unless it `holds`: cannot?"""

    slot: int | None
    holds: bool
    answers: str


def question(step: Step) -> Question | None:
    """Any symbol of which the thing is known by then is a right answer."""
    fact = next((fact for fact in step.facts if fact.count == 1), None)
    if fact is None:
        return None
    after, alphabet = step.after, step.after.variant.alphabet
    if fact.slot is not None:
        right = (each for each in alphabet if (each in after.options(fact.slot)) == fact.holds)
    elif fact.holds:
        right = (each for each in alphabet if after.bounds(each)[0])
    else:
        right = (each for each in alphabet if not after.bounds(each)[1])
    return Question(fact.slot, fact.holds, "".join(right))
