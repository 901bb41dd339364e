import pytest

from game.rules.feedback import Clue
from game.rules.variant import CLASSIC
from game.solver.reasoning.misfit import Clash, Misfit, misfit
from tests.solver.naive import written


@pytest.mark.parametrize(
    ("slots", "expected"),
    [
        ("....", None),
        ("3525", None),
        ("35..", None),
        ("1122", Misfit(0, Clash.TRIED, Clue(4, 0))),
        ("1555", Misfit(1, Clash.OTHER_PINS, Clue(1, 0))),
        ("11..", Misfit(0, Clash.ALONE)),
        (".3..", Misfit(1, Clash.ALONE)),
        ("..55", None),
        (".555", Misfit(1, Clash.TOGETHER)),
    ],
)
def test_the_first_row_that_a_guess_contradicts(slots, expected):
    assert misfit(CLASSIC, written("1122=1,0 1344=0,1"), slots) == expected
