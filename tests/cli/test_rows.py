import pytest

from game.cli.rows import parse_code, parse_rows
from game.cli.usage import UsageError
from game.rules.variant import CLASSIC, DIGITS
from tests.solver.naive import written


@pytest.mark.parametrize(
    ("variant", "typed", "rows"),
    [
        (CLASSIC, "", ""),
        (CLASSIC, "1122 = 1,0", "1122=1,0"),
        (CLASSIC, "1 1 2 2 = 1, 0 1,3,4,4=0,1", "1122=1,0 1344=0,1"),
        (CLASSIC, "1122=1,0, 1344=0,1", "1122=1,0 1344=0,1"),
        (CLASSIC, "1122=1,0,1344=0,1;\naBcD=0,0,", "1122=1,0 1344=0,1 1234=0,0"),
        (DIGITS, "7810=1A3B 0123=2b1a 4567=2a", "7810=1,3 0123=1,2 4567=2,0"),
        (CLASSIC, "1122=2B1W 1344=1w, 0b abcd=0B", "1122=2,1 1344=0,1 1234=0,0"),
        (DIGITS, "0123=1B2C, 4567=1c", "0123=1,2 4567=0,1"),
        (DIGITS, "７８１０＝１Ａ３ｂ　０１２３＝１，０、4567=0、1", "7810=1,3 0123=1,0 4567=0,1"),  # noqa: RUF001
    ],
)
def test_rows_are_read_however_the_shell_splits_them(variant, typed, rows):
    assert tuple(parse_rows(variant, [typed])) == written(rows)
    assert tuple(parse_rows(variant, typed.split())) == written(rows)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("RGBY=1,1", "1 to 6"),
        ("1122=2B", "B alone"),
        ("1122=1A1W", "1A2B, 1B2W or 1B2C"),
        ("1122=1A1A", "1A2B, 1B2W or 1B2C"),
        ("1122=3A2B", "4 at most"),
        ("1122=10", "GUESS=EXACT,MISPLACED"),
        ("1122=1,1344=0,1", "GUESS=EXACT,MISPLACED"),
        ("1122=1,0 1344", "row 2"),
    ],
)
def test_what_is_unclear_is_refused_with_an_example(typed, cause):
    with pytest.raises(UsageError, match=f"{cause}.*Example: 1234=1,2"):
        parse_rows(CLASSIC, typed.split())


def test_a_code_alone_is_read_in_the_same_way():
    assert parse_code(CLASSIC, "secret", "ａａ２２") == "1122"  # noqa: RUF001
    with pytest.raises(UsageError, match=r"secret '1123'.*Example: 0123"):
        parse_code(DIGITS, "secret", "1123")
