"""A passing message, put where it hides the least of the screen."""

from itertools import product

from pygame import Rect

from game.input.actions import Device
from game.ui.core import Box, Interaction, Page
from game.ui.paint.sprite import Sprite
from game.ui.widgets.panels import Display
from game.ui.widgets.text import Text

_MARGIN = 8
_HEIGHTS = 24
_LARGEST_DETAIL = 90  # A larger picture is a panel or scenery.
_HEADLINE = 22


def _worth(page: Page) -> list[tuple[Rect, int]]:
    """What is on show, and what it costs to hide a pixel of each."""
    style = page.style
    most, headline = style.px(_LARGEST_DETAIL), style.text_px(_HEADLINE)
    boxes = (Rect(sprite.box) for sprite in page.sprites(page.moving_until))
    headlines = [text.rect for text in page.texts if text.px >= headline]
    halo = style.px(2 * _MARGIN)
    return [
        *((box, 3) for box in boxes if max(box.size) <= most),
        *((control.visible, 1) for control in page.controls.values()),
        *((text.rect, 6) for text in page.texts),
        *((box.inflate(halo, halo), 200) for box in (*headlines, *page.keep_clear)),
    ]


def toast_sprites(text: str, page: Page) -> list[Sprite]:
    style, worth = page.style, _worth(page)
    room = Rect((0, 0), style.size).inflate((-2 * style.px(_MARGIN),) * 2)
    node = Box(Display(Text(text, 17, align=0.5), (16, 10), "accent"), most=(620, 0))
    # Most screens are in two halves, and it may fit within one.
    widest = min(room.w, node.natural(style))
    half = min(widest, max(node.least(style), room.w // 2 - style.px(_MARGIN)))
    places = []
    for width in dict.fromkeys((widest, half)):
        height = node.height(style, width)
        middles = (room.centerx, room.x + room.w // 4, room.right - room.w // 4)
        for step, middle in product(range(_HEIGHTS + 1), middles):
            top = room.bottom - height - (room.h - height) * step // _HEIGHTS
            places.append(Rect(middle - width // 2, top, width, height).clamp(room))
    boxes = [box for box, _ in worth]

    def cost(place: Rect) -> int:
        hidden = ((place.clip(boxes[n]), worth[n][1]) for n in place.collidelistall(boxes))
        return sum(part.w * part.h * weight for part, weight in hidden)

    over = Page(style, Interaction(), page.now, Device.TOUCH, str)
    node.place(over, min(places, key=cost))
    return over.sprites(page.now)
