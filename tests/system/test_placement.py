import pytest
from pygame import Rect

from game.system.placement import first_size, within_reach

MAIN, LEFT = Rect(0, 0, 1920, 1080), Rect(-2560, -200, 2560, 1440)


@pytest.mark.parametrize(
    ("screen", "size"),
    [
        ((800, 480), (800, 480)),
        ((1280, 800), (1088, 680)),
        ((3840, 2160), (3264, 1836)),
        ((5120, 1440), (2176, 1224)),
        ((1080, 1920), (918, 1632)),
    ],
)
def test_the_first_window_takes_a_generous_share_of_the_screen(screen, size):
    assert first_size(screen) == size


@pytest.mark.parametrize(
    "place", [(40, 60, 900, 700), (-2000, 0, 2000, 1200), (1500, 900, 800, 600)]
)
def test_a_window_that_can_be_reached_stays_where_it_was(place):
    assert within_reach(Rect(place), [MAIN, LEFT]) == Rect(place)


@pytest.mark.parametrize(
    "place", [(-2000, 0, 900, 700), (100, -300, 900, 700), (1900, 0, 900, 700), (0, 0, 3000, 2000)]
)
def test_any_other_comes_back_to_the_main_screen(place):
    moved = within_reach(Rect(place), [MAIN])
    assert MAIN.contains(moved)
    assert moved.center == MAIN.center
