import weakref

from pygame import Surface

from game.ui.paint import cached
from game.ui.paint.cache import derived, fit_cache


def test_a_picture_that_drops_out_is_drawn_again_only_if_nothing_shows_it():
    drawn = []

    @cached
    def picture(number):
        drawn.append(number)
        return Surface((800, 480))

    fit_cache((800, 480))
    shown = picture(0)
    for number in range(1, 12):
        picture(number)
    assert picture(0) is shown
    picture(1)
    assert drawn == [*range(12), 1]


def test_a_derived_picture_lasts_as_long_as_its_source():
    copy, source = derived(Surface.copy), Surface((4, 4))
    made = weakref.ref(copy(source))
    assert made() is copy(source)
    del source
    assert made() is None
