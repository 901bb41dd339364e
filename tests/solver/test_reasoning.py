"""The reasoner, against codes listed and scored one by one."""

import random
from dataclasses import replace

import pytest

from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.reasoner import deduce, next_steps, prove, wrong_mark
from game.solver.reasoning.rules import Rule
from game.solver.reasoning.steps import Evidence
from game.solver.search import run
from tests.solver.naive import against, every_code, fitting, score, small, written

VARIANTS = (CLASSIC, DIGITS, small(3, 3), small(5, 3), small(6, 2), small(4, 5, repeats=False))


def true_of(fact, code):
    if fact.slot is None:
        return (code.count(fact.symbol) >= fact.count) == fact.holds
    return (code[fact.slot] == fact.symbol) == fact.holds


def allowed(codes, facts):
    for fact in facts:
        codes = [code for code in codes if true_of(fact, code)]
    return codes


def fitting_cited(codes, rows, step):
    for row in (rows[index] for index in step.rows):
        codes = [code for code in codes if score(code, row.guess) == row.clue]
    return codes


def check(rows, steps, codes):
    """Each step follows from its own rows and from `codes`, which is all that came before."""
    for step in steps:
        cited = fitting_cited(codes, rows, step)
        if step.spare < 0:
            assert step is steps[-1] and not cited
            return
        assert step.facts and set(step.facts) <= set(step.learned)
        assert allowed(cited, step.learned) == cited
        assert allowed(codes, step.known) == codes
        if step.rule is Rule.SUPPOSE:
            assert set(step.rows) == {row for link in step.chain for row in link.rows}
            assert step.chain[-1].spare < 0
            assert not any(link.chain for link in step.chain)
            check(rows, step.chain, allowed(codes, [step.supposed]))
        else:
            assert len(step.rows) <= 2
        codes = allowed(codes, step.learned)


def played(variant, rng, *, until=1):
    """A secret, and rows that each could have won, until few codes are left."""
    secret, rows = variant.draw(rng), ()
    while len(left := fitting(variant, rows)) > until:
        rows += against(secret, [rng.choice([code for code in left if code != secret])])
    return secret, rows


def positions():
    rng = random.Random(1)
    for variant in VARIANTS * 25:
        guesses = [variant.draw(rng) for _ in range(rng.randint(1, 5))]
        # A guess with one peg changed is what people play, and chance seldom does.
        near = guesses[0][:-1] + rng.choice(variant.alphabet)
        guesses += [near] * (near in every_code(variant))
        yield variant, against(variant.draw(rng), guesses)
    # The rarest rules: two rows added up, and a supposition that leaves nothing for a slot.
    yield DIGITS, written("0123=1,0 4567=1,0")
    yield CLASSIC, written("6342=0,1 1343=0,1 5632=0,2")


def test_each_step_follows_from_only_what_it_cites():
    used = set()
    for variant, rows in positions():
        steps = run(deduce(variant, rows))
        check(rows, steps, every_code(variant))
        used |= {link.rule for step in steps for link in (step, *step.chain)}
    assert used == set(Rule)


@pytest.mark.parametrize(("variant", "games"), [(CLASSIC, 30), (DIGITS, 10), (HARD, 2)])
def test_a_proof_reaches_the_only_code_left(variant, games):
    rng = random.Random(2)
    for _ in range(games):
        secret, rows = played(variant, rng)
        steps = run(prove(variant, rows))
        assert steps[-1].after.code == secret
        check(rows, steps, every_code(variant))


def test_a_proof_leaves_out_what_it_does_not_need():
    rows = written("5555=0,0 6666=0,0 1234=4,0")
    assert [step.rows for step in run(deduce(CLASSIC, rows))] == [(0,), (1,), (2,)]
    assert [step.rows for step in run(prove(CLASSIC, rows))] == [(2,)]


def test_there_is_no_proof_of_one_code_among_several_nor_any_step_towards_none():
    assert run(prove(CLASSIC, written("1122=1,0"))) == ()
    assert run(deduce(CLASSIC, written("1122=0,0 1111=1,0"))) == ()


def test_the_easiest_step_comes_first_and_names_its_evidence():
    first, second, *_ = run(deduce(CLASSIC, written("1534=2,0 1122=0,0 3333=0,0")))
    assert (first.rule, first.evidence) == (Rule.NO_PINS, (Evidence(1, {0, 1, 2, 3}, True),))
    assert first.facts[0] == Fact("1", holds=False)
    assert second.rule is Rule.NO_PINS
    third = run(deduce(CLASSIC, written("1534=2,0 1122=0,0 3333=0,0")))[2]
    assert (third.rule, third.evidence) == (Rule.SOLIDS_FORCED, (Evidence(0, {1, 3}, False),))
    assert third.facts == (Fact("5", 1), Fact("4", 3))


def test_hints_that_are_written_down_never_repeat_and_end_at_the_code():
    rng = random.Random(3)
    for variant in (CLASSIC, DIGITS) * 8:
        secret, rows = played(variant, rng)
        marks = set()
        while steps := run(next_steps(variant, rows, marks)):
            check(rows, steps, allowed(every_code(variant), marks))
            news = {fact for fact in steps[-1].learned if fact.count == 1}
            assert news and not news & marks
            marks |= news
        assert allowed(every_code(variant), marks) == [secret]


def test_a_hint_does_not_build_on_a_hunch():
    rows = written("1234=1,0")
    assert run(next_steps(CLASSIC, rows, [Fact("1", 0)])) == run(next_steps(CLASSIC, rows))


def test_a_mark_is_wrong_only_if_no_code_agrees_with_it():
    rows, hunch, wrong = written("1122=0,0"), Fact("3", 0), Fact("2")
    assert wrong_mark(CLASSIC, rows, [hunch, replace(wrong, holds=False)]) is None
    assert wrong_mark(CLASSIC, rows, [hunch, wrong]) == wrong
