import weakref
from types import SimpleNamespace

import pytest
from pygame import Surface

from game.ui.paint import cache, cached
from game.ui.paint.cache import derived

SCREEN = (800, 480)


@pytest.fixture
def picture(monkeypatch):
    """Draws a screenful into an empty cache, taking so many seconds. `drawn` lists the misses."""
    clock = [0.0]
    monkeypatch.setattr(cache, "_CACHE", cache._Cache())
    monkeypatch.setattr(cache, "time", SimpleNamespace(perf_counter=lambda: clock[0]))

    @cached
    def draw(name, seconds=1):
        clock[0] += seconds
        draw.drawn.append(name)
        return Surface(SCREEN)

    draw.drawn = []
    return draw


def test_a_picture_that_drops_out_is_drawn_again_only_if_nothing_shows_it(picture):
    shown = picture(0)
    for number in range(1, 20):
        picture(number)
    assert picture(0) is shown
    picture(1)
    assert picture.drawn == [*range(20), 1]


def test_the_cache_never_holds_more_than_its_screenfuls(picture):
    kept = [weakref.ref(picture(number)) for number in range(40)]
    assert 0 < sum(each() is not None for each in kept) <= cache._SCREENS


@pytest.mark.parametrize(("others", "times_drawn"), [(20, 1), (200, 2)])
def test_a_slow_picture_outlasts_quick_ones_but_not_for_ever(picture, others, times_drawn):
    picture("slow", 10)
    for number in range(others):
        picture(number)
    picture("slow", 10)
    assert picture.drawn.count("slow") == times_drawn


def test_a_picture_that_is_asked_for_often_stays(picture):
    for number in range(200):
        picture("usual", 2)
        picture(number)
    assert picture.drawn.count("usual") == 1


def test_a_derived_picture_lasts_as_long_as_its_source():
    copy, source = derived(Surface.copy), Surface((4, 4))
    made = weakref.ref(copy(source))
    assert made() is copy(source)
    del source
    assert made() is None
