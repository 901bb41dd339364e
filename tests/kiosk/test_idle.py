import pytest

from game.kiosk.config import KioskConfig
from game.kiosk.idle import IdleWatch


@pytest.mark.parametrize(("in_game", "patience"), [(True, 120), (False, 45)])
def test_the_countdown_follows_the_idle_time(in_game, patience):
    watch, config = IdleWatch(), KioskConfig()
    watch.touch(1000)
    moments = [1000 + patience + offset for offset in (-0.1, 0, 0.9, 1, 19.9, 20, 9999)]
    figures = [watch.seconds_left(config, now, in_game=in_game) for now in moments]
    assert figures == [None, 20, 20, 19, 1, 0, 0]


def test_a_touch_ends_the_countdown():
    watch, config = IdleWatch(), KioskConfig(idle_other=10, countdown=5)
    assert watch.seconds_left(config, 5000, in_game=False) is None
    assert watch.seconds_left(config, 5012, in_game=False) == 3
    watch.touch(5012)
    assert watch.seconds_left(config, 5021, in_game=False) is None


def test_a_clock_that_jumps_back_does_not_put_off_the_reset():
    watch, config = IdleWatch(), KioskConfig()
    watch.touch(1e6)
    assert watch.seconds_left(config, 0, in_game=False) is None
    assert watch.seconds_left(config, 65, in_game=False) == 0
