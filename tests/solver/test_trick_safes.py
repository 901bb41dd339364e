import random

import pytest

from game.rules.locks import last_try
from game.rules.safe import SAFE_LOCKS, read_safe, safe_fields, shape
from game.rules.variant import CLASSIC, DIGITS
from game.solver.reasoning.reasoner import prove_safe
from game.solver.reasoning.rules import Rule
from game.solver.search import run
from game.solver.trick_safes import make_trick_safe
from tests.solver.naive import every_code, groups, score
from tests.solver.reasoning.sound_steps import assert_follows
from tests.solver.sound_safes import assert_obeys_its_locks

MIXES = [(lock,) for lock in SAFE_LOCKS] + [
    ("rust", "liar"),
    ("fog", "plaque"),
    ("fog", "last-try"),
]


def classic(rows, **fields):
    given = {"length": 4, "symbols": "123456", "repeats": True, "grade": 3, "rows": rows.split()}
    return read_safe(given | fields)


@pytest.mark.parametrize("locks", MIXES, ids="+".join)
def test_a_fresh_safe_obeys_its_locks_and_is_proved(locks):
    rng = random.Random(1)
    for variant, grade in ((shape(3, 4), 1), (shape(4, 5), 2), (CLASSIC, 3), (DIGITS, 2)):
        safe = run(make_trick_safe(variant, locks, grade, rng))
        assert safe.locks == locks and read_safe(safe_fields(safe)) == safe
        assert_obeys_its_locks(safe)
        steps = run(prove_safe(safe))
        assert_follows(safe.evidence, steps)
        assert safe.last_try or steps[-1].after.code == safe.answer


@pytest.mark.parametrize(
    "safe",
    [
        classic("6635=1s 2351=2s 4132=2s 6146=1s", answer="2131"),
        classic("6165=1,1 5131=1t 6511=1t 2431=2,0", answer="6436"),
        classic("4652=2,1 5616=1,2", plaque="left:26", answer="2651"),
        classic("3665=2,0 3534=2,1 6433=1,2 2615=0,1 1411=0,1", liar=3, answer="3364"),
    ],
    ids=lambda safe: safe.locks[0],
)
def test_safes_worked_out_elsewhere_give_their_answers(safe):
    steps = run(prove_safe(safe))
    assert_follows(safe.evidence, steps)
    end = steps[-1].after
    assert (end.code, end.suspects) == (safe.answer, () if safe.liar is None else (2,))


@pytest.mark.parametrize(
    ("rows", "fit", "splitting", "of_which_fit"),
    [
        ("4155=1,2 6425=1,0", "1515 1535 3515 5315 5515", 29, ["1535", "5315"]),
        ("5451=0,2 1532=0,1 6456=1,2", "4166 4616 6164 6614", 64, []),
    ],
)
def test_a_last_try_is_good_only_if_it_tells_every_code_apart(rows, fit, splitting, of_which_fit):
    safe, fit = classic(rows, locks=["last-try"]), fit.split()
    evidence = safe.evidence
    assert last_try.codes(evidence) == fit
    assert last_try.splitters(evidence).bit_count() == splitting
    assert [code for code in fit if len(last_try.left_after(evidence, code)) == 1] == of_which_fit
    for guess in every_code(CLASSIC)[::7]:
        left = last_try.left_after(evidence, guess)
        assert guess not in left and len(left) == max(map(len, groups(fit, guess).values()))
    *_, tried, named = run(prove_safe(safe))
    assert (tried.rule, tried.guess in fit) == (Rule.TELL_APART, bool(of_which_fit))
    assert [case.clue for case in tried.cases] == [score(code, tried.guess) for code in fit]
    assert [named.after.code] == last_try.left_after(evidence, tried.guess)
