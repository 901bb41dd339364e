from pygame import Rect, Surface

from game.input.actions import Device
from game.ui.core import Cached, Interaction, Page, Space
from game.ui.paint import Style
from game.ui.paint.sprite import at
from game.ui.paint.theme import THEMES

DOT = Surface((1, 1))


class Slide(Space):
    placed = 0

    def place(self, page, rect):
        self.placed += 1
        page.during(0, 1, lambda t: [at(DOT, 100 * t, 0)], front=True)
        page.draw(at(DOT, 0, 1))


def test_a_reused_part_keeps_moving_and_is_laid_out_again_once_still():
    slide = Slide()

    def lay_out(now):
        page = Page(Style((800, 480), THEMES["dark"]), Interaction(), now, Device.TOUCH, str)
        Cached(slide, lambda: slide).place(page, Rect(0, 0, 100, 2))
        page.draw(at(DOT, 0, 2))
        return page

    lay_out(0)
    page = lay_out(0.5)
    assert (slide.placed, page.moving_until) == (1, 1)
    assert [sprite.box[:2] for sprite in page.sprites(0.75)] == [(0, 1), (0, 2), (75, 0)]
    lay_out(2)
    assert (lay_out(3).moving_until, slide.placed) == (3, 2)
