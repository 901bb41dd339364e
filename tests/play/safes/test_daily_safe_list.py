import gzip
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

from game.play.safes.daily import DAILY_FILE, daily_safe
from game.solver.reasoning.reasoner import prove_safe
from game.solver.search import run
from scripts.benchmarks.reasoner import MOST_PRESSES
from tests.solver.sound_safes import assert_obeys_its_locks

MONDAY = date(2027, 1, 4)
DAYS = 210 * 7


@cache
def every_daily():
    return [daily_safe(MONDAY + timedelta(days)) for days in range(DAYS)]


def test_no_safe_comes_twice_in_four_years():
    assert len(set(every_daily())) == DAYS > 4 * 366
    assert daily_safe(MONDAY + timedelta(DAYS)) == daily_safe(MONDAY)
    assert daily_safe(date.min) and daily_safe(date.max)


def test_each_weekday_has_its_own_lock_and_the_week_gets_harder():
    kinds = [{(safe.locks, safe.grade) for safe in every_daily()[day::7]} for day in range(7)]
    assert kinds == [
        {((), 1)},
        {(("plaque",), 1)},
        {(("fog",), 2)},
        {(("last-try",), 3)},
        {(("rust",), 3)},
        {(("liar",), 4)},
        {((), 4)},
    ]


def test_every_daily_safe_obeys_its_lock():
    for safe in every_daily():
        assert_obeys_its_locks(safe)


def test_a_fortnight_of_them_have_short_proofs():
    for safe in every_daily()[:14]:
        proof = run(prove_safe(safe))
        assert len(proof) <= MOST_PRESSES and proof[-1].after.code


def test_the_list_never_changes():
    """Every machine must agree on a date's safe."""
    assert sha256(gzip.decompress(DAILY_FILE.read_bytes())).hexdigest()[:16] == "ab52080f70420e0c"
