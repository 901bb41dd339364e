from dataclasses import replace
from datetime import date

import pytest

from game.play.safes.campaign import campaign
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.locks.last_try import good_try
from game.rules.refusal import RefusalError
from game.rules.safe import Safe, read_safe, safe_fields, shape
from game.rules.variant import CLASSIC, DIGITS, HARD
from tests.solver.naive import against

SAFE = Safe(CLASSIC, against("1246", ("6111", "5163", "5522")), "1246", 1)


def tried(*answers, hints=0):
    attempt = Attempt("id", SAFE, date(2026, 12, 25), Draft.empty(CLASSIC), hints=("",) * hints)
    for answer in answers:
        attempt = attempt.with_draft(attempt.draft.copy_of(answer)).check()
    return attempt


@pytest.mark.parametrize(
    ("answers", "hints", "stars"),
    [
        (["1246"], 0, 3),
        (["1246"], 1, 2),
        (["1111", "1246"], 0, 2),
        (["1111", "1111", "1246"], 0, 2),
        (["1111", "1246"], 1, 1),
        (["1111", "2222", "3333", "1246"], 5, 1),
        (["1111"], 0, 0),
    ],
)
def test_stars(answers, hints, stars):
    assert tried(*answers, hints=hints).stars == stars


def test_one_step_is_charged_once():
    attempt = tried().with_hint("a step", "").with_hint("a step", "")
    assert (attempt.worth, attempt.with_hint("another", "").worth) == (2, 1)


@pytest.mark.parametrize(("bad_tries", "stars"), [(0, 3), (1, 2), (2, 2)])
def test_a_good_last_try_is_free_and_the_same_bad_one_is_one_slip(bad_tries, stars):
    safe = next(safe for safe in campaign(2).values() if safe.locks == ("last-try",))
    attempt = Attempt("id", safe, date(2026, 12, 25), Draft.empty(safe.variant))
    tells_nothing = safe.rows[0].guess
    for code in [*[tells_nothing] * bad_tries, good_try(safe.evidence), attempt.answer]:
        attempt = attempt.with_draft(attempt.draft.copy_of(code)).check()
    assert attempt.stars == stars


def test_a_finished_attempt_takes_no_more_moves():
    for finished in (tried("1246"), tried().give_up()):
        with pytest.raises(RefusalError):
            finished.give_up()


def test_a_safe_is_written_as_the_command_prints_it_and_read_back():
    assert safe_fields(SAFE)["rows"] == ["6111=0,2", "5163=0,2", "5522=0,1"]
    others = [
        Safe(DIGITS, against("4567", ["0123"]), "4567", 2),
        Safe(HARD, against("88888", ["11223"]), "88888", 5),
    ]
    for safe in (SAFE, *others, replace(SAFE, variant=shape(4, 7))):
        assert read_safe(safe_fields(safe)) == safe
