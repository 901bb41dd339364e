import pytest

from game.rules.evidence import Evidence
from game.rules.feedback import Clue, Veil, read_row
from game.rules.plaque import read_plaque
from game.rules.variant import CLASSIC
from game.solver.reasoning.misfit import Clash, Misfit, misfit


def evidence(rows, plaque=None, lying=False):
    plaques = (read_plaque(CLASSIC, plaque),) if plaque else ()
    return Evidence(CLASSIC, tuple(map(read_row, rows.split())), plaques, lying)


@pytest.mark.parametrize(
    ("slots", "expected"),
    [
        ("....", None),
        ("3525", None),
        ("35..", None),
        ("1122", Misfit((0,), Clash.TRIED)),
        ("1555", Misfit((1,), Clash.OTHER_PINS, Clue(1, 0))),
        ("11..", Misfit((0,), Clash.ALONE)),
        (".3..", Misfit((1,), Clash.ALONE)),
        ("..55", None),
        (".555", Misfit((1,), Clash.TOGETHER)),
    ],
)
def test_the_first_row_that_a_guess_contradicts(slots, expected):
    assert misfit(evidence("1122=1,0 1344=0,1"), slots) == expected


def test_a_veiled_row_is_judged_by_what_shows():
    assert misfit(evidence("1234=1s"), "1342") is None
    assert misfit(evidence("1234=1s"), "2341") == Misfit(
        (0,), Clash.OTHER_PINS, Clue(0, 0, Veil.RUST)
    )


def test_a_plaque_is_broken_as_soon_as_no_filling_can_keep_it():
    assert misfit(evidence("", "ends"), "1...") is None
    assert misfit(evidence("", "ends"), "1..2") == Misfit((), Clash.PLAQUE)


def test_where_one_row_lies_it_takes_two_to_contradict_a_guess():
    rows = evidence("3665=2,0 3534=2,1 6433=1,2 2615=0,1 1411=0,1", lying=True)
    assert misfit(rows, "3364") is None
    assert misfit(rows, "1111") == Misfit((0, 1), Clash.LIARS)
