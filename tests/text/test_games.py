import pytest

from game.text import formats
from game.text.games import share_text
from tests.rules.samples import DAY, played


@pytest.mark.parametrize(("seconds", "text"), [(0, "0:00"), (3599, "59:59"), (3661, "1:01:01")])
def test_the_clocks_figures(seconds, text):
    assert formats.clock(seconds) == text


def test_a_shared_daily_tells_the_pins_and_the_date_and_nothing_of_the_symbols():
    one = share_text("Daily", played("1234", "1553", secret="1553", daily=DAY))
    assert one == share_text("Daily", played("1234", "5354", secret="5354", daily=DAY))
    assert one.splitlines()[1:] == ["●○··", "●●●●"]
    assert str(DAY) in one
