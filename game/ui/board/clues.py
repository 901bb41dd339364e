"""A clue, as pins or as squares, diamonds and circles."""

from collections.abc import Container, Sequence
from functools import partial

from pygame import Rect, Surface

from game.rules.feedback import Clue, Veil
from game.rules.locks import LOCKS
from game.rules.variant import Variant
from game.text.translation import tr
from game.ui.art.pieces import clue_shape, pin, socket
from game.ui.art.veils import fogged_pin, rust, shutter
from game.ui.board.marks import LIGHTING, NO_MARKS, Marks, highlight
from game.ui.core import Page
from game.ui.paint import NEVER, SMALL, Style, centred
from game.ui.paint.motion import part
from game.ui.paint.shapes import plate, spot, stretched
from game.ui.paint.sprite import Sprite
from game.ui.paint.theme import Theme
from game.ui.typeset import Face, measure
from game.ui.widgets.text import lettered

_FIRST_PIN = 0.08
_PIN_GAP = 0.14
_DROP = 0.12
_FLASH = 0.25
_BETWEEN = 10
TWIN_DELAY = 0.5
_MOST_PITCH = 36
_MOST_SHAPE_PITCH = 60


def pin_delay(order: int) -> float:
    """Pins drop solid first and from the left, so their timing says nothing of any slot."""
    return _FIRST_PIN + order * _PIN_GAP


def clue_width(style: Style, variant: Variant) -> int:
    """The least width of a clue."""
    return variant.length * style.px(18)


def clues_width(style: Style, variant: Variant) -> int:
    """The least width of a row's clues: one for each of its door's codes."""
    codes = LOCKS[variant.lock].codes
    return codes * clue_width(style, variant) + (codes - 1) * style.px(_BETWEEN)


def clue_boxes(style: Style, variant: Variant, rect: Rect) -> list[Rect]:
    codes, gap = LOCKS[variant.lock].codes, style.px(_BETWEEN)
    width = (rect.w + gap) // codes - gap
    return [Rect(rect.x + code * (width + gap), rect.y, width, rect.h) for code in range(codes)]


def draw_clues(
    page: Page,
    variant: Variant,
    clues: Sequence[Clue | None],
    rect: Rect,
    start: float = NEVER,
    lit: Container[int] = (),
    step: Marks = NO_MARKS,
) -> None:
    """A clue for each code. Twins' stand either side of a line, and drop one after the other."""
    for code, (box, clue) in enumerate(
        zip(clue_boxes(page.style, variant, rect), clues, strict=False)
    ):
        if code:
            line = plate((page.style.hairline(2), rect.h * 4 // 5), 0, page.style.theme.dim)
            page.draw(centred(line, (box.x - page.style.px(_BETWEEN) // 2, box.centery)))
        draw_clue(page, variant, clue, box, start + code * TWIN_DELAY, lit, step)


def pin_places(style: Style, variant: Variant, rect: Rect) -> list[tuple[int, int]]:
    """Pins stand close together, so that nobody reads the first as being about the first slot."""
    pitch = _pitch(style, variant, rect)
    return [(rect.x + order * pitch + pitch // 2, rect.centery) for order in range(variant.length)]


def _pitch(style: Style, variant: Variant, rect: Rect) -> int:
    return min(
        rect.w // variant.length, style.px(_MOST_SHAPE_PITCH if variant.shapes else _MOST_PITCH)
    )


def pin_hole(style: Style, rect: Rect) -> Surface:
    """Far smaller than a pin, so that it is never taken for a hollow one."""
    return socket(min(style.px(5 if style.theme.flat else 8), rect.h * 2 // 3), style.theme)


def _marks(theme: Theme, variant: Variant, clue: Clue, size: int) -> list[Surface]:
    """Solid pins, then hollow ones; or squares, then diamonds, then circles."""
    if clue.veil is Veil.FOG:
        return [fogged_pin(size, theme)] * clue.total
    kinds = [0] * clue.exact + [1] * clue.misplaced
    if variant.shapes:
        return [
            clue_shape(kind, size, theme) for kind in kinds + [2] * (variant.length - clue.total)
        ]
    return [pin(size, theme, kind == 0) for kind in kinds]


def _fall(theme: Theme, empty: Sprite, seated: Sprite, t: float) -> list[Sprite]:
    """A pin comes down on to its hole, and flashes as it seats."""
    if t in (0, 1):
        return [seated if t else empty]
    centre, size, seconds = Rect(seated.box).center, seated.image.width, t * (_DROP + _FLASH)
    if seconds < _DROP:
        high = 1 - (seconds / _DROP) ** 2
        near = stretched(seated.image, 1 + high, 1 + high)
        return [empty, centred(near, centre).moved(0, -size * high).faded(min(1, 3 - 3 * high))]
    flash = centred(spot(3 * size, theme.night.accent), centre).faded(
        1 - part(seconds, _DROP, _FLASH)
    )
    return [seated] if theme.flat else [flash, seated]


def draw_clue(
    page: Page,
    variant: Variant,
    clue: Clue | None,
    rect: Rect,
    start: float = NEVER,
    lit: Container[int] = (),
    step: Marks = NO_MARKS,
) -> None:
    """With no clue yet, draw the holes that it will fill. `lit` counts pins from the left."""
    style, theme, hole = page.style, page.style.theme, pin_hole(page.style, rect)
    face, none = Face(style.text_px(SMALL), heading=False), tr("no pins")
    room = measure(none, face) <= rect.w and face.line_height <= rect.h
    if not variant.shapes and clue == Clue(0, 0) and room:
        words = lettered(page, none, face, "dim", rect, 0.1)
        page.during(start + pin_delay(0), _FLASH, lambda t: [words.faded(t)])
        return
    size = round(
        min(_pitch(style, variant, rect) * 0.98, rect.h * (0.9 if variant.shapes else 0.76))
    )
    marks = _marks(theme, variant, clue, size) if clue else []
    veil = clue.veil if clue else Veil.NONE
    places = pin_places(style, variant, rect)
    if veil in (Veil.RUST, Veil.LATE) and len(marks) < variant.length:
        hidden = Rect(0, 0, (variant.length - len(marks)) * _pitch(style, variant, rect), size)
        hidden.center = ((places[len(marks)][0] + places[-1][0]) // 2, rect.centery)
        cover = rust if veil is Veil.RUST else shutter
        patch = centred(cover(hidden.inflate(-style.px(3), 0).size, theme), hidden.center)
        page.during(start + pin_delay(len(marks)), _FLASH, lambda t: [patch.faded(t)])
        places = places[: len(marks)]
    for order, centre in enumerate(places):
        if order >= len(marks):
            page.draw(centred(hole, centre))
            continue
        mark = marks[order]
        if order in lit:
            light = partial(highlight, style, centre, round(size * 1.04), step.ink)
            page.during(step.start, LIGHTING, light)
            mark = stretched(mark, 0.8, 0.8)
        fall = partial(_fall, theme, centred(hole, centre), centred(mark, centre))
        page.during(start + pin_delay(order), _DROP + _FLASH, fall)
