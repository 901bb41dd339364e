"""Holds that each step follows from what it cites, with a scorer that is not the game's."""

from game.solver.reasoning.rules import Rule
from tests.solver.naive import every_code, plaque_holds, shows

TRIES = (Rule.TOO_ALIKE, Rule.TELL_APART, Rule.NAME_IT)


def true_of(fact, code):
    if fact.slot is None:
        return (code.count(fact.symbol) >= fact.count) == fact.holds
    return (code[fact.slot] == fact.symbol) == fact.holds


def allowed(codes, facts):
    for fact in facts:
        codes = [code for code in codes if true_of(fact, code)]
    return codes


def every_step(steps):
    """With the links of their cases."""
    for step in steps:
        yield step
        for case in step.cases:
            yield from every_step(case.chain)


def _cited(evidence, step, codes):
    for index in step.rows:
        codes = [code for code in codes if shows(code, evidence.rows[index])]
    for plaque in {link.plaque for link in every_step([step])} - {None}:
        assert plaque in evidence.plaques
        codes = [code for code in codes if plaque_holds(str(plaque), code)]
    return codes


def _check(evidence, steps, codes, suspects):
    """`codes` and `suspects` are what all the earlier steps leave."""
    for step in steps:
        assert set(step.before.suspects) == suspects
        cited = _cited(evidence, step, codes)
        for case in step.cases:
            assert case.holds != bool(case.chain)
            if case.chain:
                assert all(link.imagined for link in case.chain) and case.chain[-1].spare < 0
                start = allowed(codes, case.start.since(step.before))
                _check(evidence, case.chain, start, suspects - set(case.trusted))
        if step.rule is Rule.LIAR:
            assert not cited and set(step.after.suspects) == suspects & set(step.rows) < suspects
            suspects = set(step.after.suspects)
            continue
        assert not suspects & set(step.rows)
        if step.spare < 0:
            assert step is steps[-1] and not cited
            return
        assert set(step.facts) <= set(step.learned)
        assert allowed(cited, step.learned) == cited
        assert allowed(codes, step.known) == codes
        if step.rule is Rule.CODES_LEFT:
            assert [case.slots for case in step.cases] == cited
        elif step.rule is Rule.CASES:
            _check_cases_cover_all(evidence, step, codes)
        else:
            assert step.facts and (step.rule is Rule.SUPPOSE or len(step.rows) <= 2)
        codes = allowed(codes, step.learned)


def _check_cases_cover_all(evidence, step, codes):
    asked = [c for c in codes if all(shows(c, evidence.rows[lit.row]) for lit in step.evidence)]
    covered = {c for case in step.cases for c in allowed(asked, case.start.since(step.before))}
    assert covered == set(asked)
    assert [case.holds for case in step.cases].count(True) == 1 < len(step.cases)


def assert_follows(evidence, steps, known=()):
    suspects = set(range(len(evidence.rows))) if evidence.lying else set()
    reasoned = [step for step in steps if step.rule not in TRIES]
    _check(evidence, reasoned, list(allowed(every_code(evidence.variant), known)), suspects)
