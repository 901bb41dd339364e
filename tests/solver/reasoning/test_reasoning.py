"""The reasoner, against codes listed and scored one by one."""

import random
from dataclasses import replace

import pytest

from game.rules.evidence import Evidence
from game.rules.feedback import Veil
from game.rules.plaque import plaques, read_plaque
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.solver.reasoning.cases import MOST_CASES, Ask
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.reasoner import (
    deduce,
    first_proof,
    next_steps,
    obvious,
    prove,
    wrong_mark,
)
from game.solver.reasoning.rules import LEVEL, Rule
from game.solver.search import run
from tests.solver.naive import against, every_code, fitting, small, written
from tests.solver.reasoning.sound_steps import allowed, assert_follows, every_step

VARIANTS = (CLASSIC, DIGITS, small(3, 3), small(5, 3), small(6, 2), small(4, 5, repeats=False))


def classic(text):
    return Evidence(CLASSIC, written(text))


def played(variant, rng):
    """A secret, and rows that each could have won, until one code is left."""
    secret, rows = variant.draw(rng), ()
    while len(left := fitting(variant, rows)) > 1:
        rows += against(secret, [rng.choice([code for code in left if code != secret])])
    return secret, Evidence(variant, rows)


def positions():
    rng = random.Random(1)
    for variant in VARIANTS * 25:
        guesses = [variant.draw(rng) for _ in range(rng.randint(1, 5))]
        # A guess with one peg changed is what people play, and chance seldom does.
        near = guesses[0][:-1] + rng.choice(variant.alphabet)
        if near in every_code(variant):
            guesses.append(near)
        yield Evidence(variant, against(variant.draw(rng), guesses))
    # The rarest rules: two rows added up, and a supposition that leaves nothing for a slot.
    yield Evidence(DIGITS, written("0123=1,0 4567=1,0"))
    yield classic("6342=0,1 1343=0,1 5632=0,2")


def locked_positions():
    """Any mix of veils, plaques and a lie, whether or not it makes a safe."""
    rng = random.Random(2)
    for turn, variant in enumerate((small(3, 4), small(4, 4), small(4, 5, repeats=False)) * 30):
        secret = variant.draw(rng)
        true = [plaque for plaque in plaques(variant) if plaque.holds(secret)]
        claim = rng.choice(sorted({plaque.claim for plaque in true}))
        stated = (rng.choice([plaque for plaque in true if plaque.claim is claim]),)
        rows = against(secret, [variant.draw(rng) for _ in range(rng.randint(2, 5))])
        lying = turn % 4 == 0
        if lying:
            rows = (*against(variant.draw(rng), [rows[0].guess]), *rows[1:])
        veils = rng.choices((Veil.NONE, Veil.RUST, Veil.FOG), k=len(rows))
        veiled = (replace(row, clue=row.clue.under(v)) for row, v in zip(rows, veils, strict=True))
        yield Evidence(variant, tuple(veiled), stated, lying)


def test_each_step_follows_from_only_what_it_cites():
    used = set()
    for evidence in (*positions(), *locked_positions()):
        steps = run(deduce(evidence))
        assert_follows(evidence, steps)
        used |= {step.rule for step in every_step(steps)}
    assert used == {*LEVEL, Rule.LIAR} - {Rule.CASES}


def test_the_only_code_left_is_reached_under_any_locks():
    for evidence in locked_positions():
        fits_all = evidence.lying and replace(evidence, lying=False).fitting()
        if evidence.fitting().bit_count() == 1 and not fits_all:
            steps = run(prove(evidence))
            assert steps[-1].after.code
            assert_follows(evidence, steps)


@pytest.mark.parametrize(("variant", "games"), [(CLASSIC, 20), (DIGITS, 6), (HARD, 1)])
def test_a_proof_reaches_the_only_code_left(variant, games):
    rng = random.Random(2)
    for _ in range(games):
        secret, evidence = played(variant, rng)
        steps = run(prove(evidence))
        assert steps[-1].after.code == secret
        assert_follows(evidence, steps)


def test_a_proof_leaves_out_what_it_does_not_need():
    evidence = classic("5555=0,0 6666=0,0 1234=4,0")
    assert [step.rows for step in run(deduce(evidence))] == [(0,), (1,), (2,)]
    assert [step.rows for step in run(prove(evidence))] == [(2,)]


def test_cases_stand_side_by_side_until_one_is_left():
    evidence = Evidence(small(4, 5), written("2512=2,0 4342=0,1 2353=2,0"))
    steps = run(prove(evidence))
    (weighed,) = (step for step in steps if step.cases)
    assert (weighed.rule, weighed.ask, weighed.rows) == (Rule.CASES, Ask.IN_PLACE, (0, 1, 2))
    shown = [(case.slots, case.holds) for case in weighed.cases]
    assert shown == [("2..3", False), ("..53", False), ("2.5.", True)]
    assert len(shown) <= MOST_CASES and len(steps) < len(run(first_proof(evidence)))


def test_there_is_no_proof_of_one_code_among_several_nor_any_step_towards_none():
    assert run(prove(classic("1122=1,0"))) == ()
    assert run(deduce(classic("1122=0,0 1111=1,0"))) == ()


def test_the_easiest_step_comes_first_and_says_what_to_light():
    first, second, third, *_ = run(deduce(classic("1534=2,0 1122=0,0 3333=0,0")))
    lit = [(s.rule, e.row, e.pegs, e.pins) for s in (first, third) for e in s.evidence]
    assert lit == [(Rule.NO_PINS, 1, {0, 1, 2, 3}, set()), (Rule.SOLIDS_FORCED, 0, {1, 3}, {0, 1})]
    assert (first.facts[0], second.rule) == (Fact("1", holds=False), Rule.NO_PINS)
    assert third.facts == (Fact("5", 1), Fact("4", 3))


def test_a_plaque_ties_the_ends_for_all_symbols_in_one_step():
    evidence = replace(classic("1233=0,1 2344=0,1"), plaques=(read_plaque(CLASSIC, "ends"),))
    (tied,) = (step for step in run(deduce(evidence))[:3] if step.plaque)
    assert tied.after.options(0) == tied.after.options(3) == "56"


def test_the_obvious_steps_never_give_the_whole_code():
    (step,) = obvious(Evidence(small(3, 3), written("111=0,0 222=0,0")))
    assert step.after.options(0) == "23"


def test_hints_that_are_written_down_never_repeat_and_end_at_the_code():
    rng = random.Random(3)
    for variant in (CLASSIC, DIGITS) * 3:
        secret, evidence = played(variant, rng)
        marks = set()
        while steps := run(next_steps(evidence, marks)):
            assert_follows(evidence, steps, marks)
            news = {fact for step in steps for fact in step.learned}
            assert news and not news & marks
            marks |= news
        assert allowed(every_code(variant), marks) == [secret]


def test_a_hint_does_not_build_on_a_hunch():
    evidence = classic("1234=1,0")
    assert run(next_steps(evidence, [Fact("1", 0)])) == run(next_steps(evidence))


def test_a_mark_is_wrong_only_if_no_code_agrees_with_it():
    evidence, hunch, wrong = classic("1122=0,0"), Fact("3", 0), Fact("2")
    assert wrong_mark(evidence, [hunch, replace(wrong, holds=False)]) is None
    assert wrong_mark(evidence, [hunch, wrong]) == wrong
