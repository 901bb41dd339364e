from datetime import date

from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.safe import read_safe
from tests.solver.naive import score

FIT = ["1515", "1535", "3515", "5315", "5515"]
SHAPE = {"length": 4, "symbols": "123456", "repeats": True, "grade": 1}
SAFE = read_safe(SHAPE | {"rows": ["4155=1,2", "6425=1,0"], "locks": ["last-try"]})


def checked(*codes):
    attempt = Attempt("id", SAFE, date(2027, 1, 1), Draft.empty(SAFE.variant))
    for code in codes:
        attempt = attempt.with_draft(attempt.draft.copy_of(code)).check()
    return attempt


def test_luck_opens_nothing():
    assert not any(checked(code).cracked for code in FIT)


def test_a_good_try_adds_its_row_and_the_code_must_then_be_named():
    tried = checked("1535")
    assert (tried.trying, tried.slips, tried.draft.symbols) == (False, 0, "")
    assert [code for code in FIT if score(code, "1535") == tried.rows[-1].clue] == [tried.answer]
    assert checked("1535", tried.answer).stars == 3
    assert checked("1535", "1535", tried.answer).stars == 2


def test_a_try_that_leaves_two_is_one_slip_and_is_taken_back():
    slipped = checked("1515", "1515")
    assert (slipped.trying, slipped.slips, slipped.rows) == (True, 1, SAFE.rows)
    assert checked("1515", "1535", checked("1535").answer).stars == 2
