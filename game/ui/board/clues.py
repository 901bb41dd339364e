"""A clue, as pins or as squares, diamonds and circles."""

from pygame import Rect

from game.rules.feedback import Clue
from game.rules.variant import Variant
from game.ui.art.pieces import clue_shape, pin
from game.ui.art.shapes import plate
from game.ui.motion import NEVER, overshoot
from game.ui.page import Page
from game.ui.sprite import Sprite, centred
from game.ui.style import SMALL, Style
from game.ui.text import lettered
from game.ui.typeset import Face, measure

_FIRST_PIN = 0.1
_PIN_GAP = 0.11
_DROP = 0.22
_SHAPES = 3


def pin_delay(order: int) -> float:
    """Pins drop solid first and from the left, so their timing says nothing of any slot."""
    return _FIRST_PIN + order * _PIN_GAP


def clue_width(style: Style, variant: Variant) -> int:
    """The least width of a clue."""
    if variant.digits:
        return _SHAPES * round(style.text_px(SMALL) * 2.15)
    return variant.length * style.px(17)


def _drop(page: Page, sprites: list[Sprite], start: float, height: int) -> None:
    def fall(t: float) -> list[Sprite]:
        return [s.moved(0, -height * (1 - overshoot(t))).faded(min(1, 4 * t)) for s in sprites]

    page.during(start, _DROP, fall)


def _draw_pins(page: Page, count: int, clue: Clue, rect: Rect, start: float) -> None:
    # Pins stand close together, so that nobody reads the first as being about the first slot.
    theme, size = (
        page.style.theme,
        round(min(rect.w // count * 0.88, rect.h * 0.66, page.style.px(21))),
    )
    pitch = min(rect.w // count, page.style.px(24))
    side = page.style.hairline(3.5)
    for order in range(count):
        centre = (rect.x + order * pitch + pitch // 2, rect.centery)
        if order < clue.total:
            sprite = centred(pin(size, theme.text, order < clue.exact), centre)
            _drop(page, [sprite], start + pin_delay(order), size)
        else:
            page.draw(centred(plate((side, side), side, theme.edge), centre))


def _draw_shapes(page: Page, counts: tuple[int, ...], rect: Rect, start: float) -> None:
    style, pitch = page.style, rect.w // _SHAPES
    size = max(style.text_px(SMALL), round(min(pitch * 0.46, rect.h * 0.6)))
    for kind, count in enumerate(counts):
        left = rect.x + kind * pitch + (pitch - round(size * 1.8)) // 2
        shape = centred(clue_shape(kind, size, style.theme), (left + size // 2, rect.centery))
        box = Rect(left + size, rect.y, round(size * 0.8), rect.h)
        figure = lettered(page, str(count), Face(size, True), "text" if count else "dim", box)
        _drop(page, [shape if count else shape.faded(0.5), figure], start + pin_delay(kind), size)


def draw_clue(
    page: Page, variant: Variant, clue: Clue | None, rect: Rect, start: float = NEVER
) -> None:
    """With no clue yet, draw the holes that it will fill."""
    face = Face(page.style.text_px(SMALL), heading=False)
    if not variant.digits and clue == Clue(0, 0) and measure("no pins", face) <= rect.w:
        _drop(page, [lettered(page, "no pins", face, "dim", rect, 0.1)], start + pin_delay(0), 0)
    elif not variant.digits:
        _draw_pins(page, variant.length, clue or Clue(0, 0), rect, start)
    elif clue is None:
        _draw_pins(page, _SHAPES, Clue(0, 0), rect.move(rect.w // 10, 0), start)
    else:
        _draw_shapes(page, (clue.exact, clue.misplaced, variant.length - clue.total), rect, start)
