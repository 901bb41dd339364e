from datetime import date

import pytest

from game.rules.daily import daily_code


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
