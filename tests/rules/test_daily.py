from datetime import date

import pytest

from game.rules.daily import Streaks, daily_code, streaks


@pytest.mark.parametrize(
    ("day", "code"),
    [
        ("1970-01-01", "6251"),
        ("2026-12-25", "5465"),
        ("2026-12-31", "1343"),
        ("2027-01-01", "4655"),
        ("2027-03-28", "3246"),
        ("2028-02-29", "6336"),
    ],
)
def test_known_codes(day, code):
    assert daily_code(date.fromisoformat(day)) == code


@pytest.mark.parametrize(
    ("cracked", "spent", "expected"),
    [
        ([], False, (0, 0)),
        ([8, 9, 10], True, (3, 3)),
        ([8, 9], False, (2, 2)),
        ([8, 9], True, (0, 2)),
        ([7, 8], False, (0, 2)),
        ([1, 2, 3, 9, 10], True, (2, 3)),
        ([10, 11, 12], True, (1, 3)),
    ],
)
def test_streaks_on_the_tenth(cracked, spent, expected):
    days = [date(2027, 1, day) for day in cracked]
    assert streaks(days, date(2027, 1, 10), today_spent=spent) == Streaks(*expected)


def test_a_streak_runs_over_the_new_year():
    days = [date(2027, 1, 1), date(2026, 12, 31)]
    assert streaks(days, days[0], today_spent=True) == Streaks(2, 2)
