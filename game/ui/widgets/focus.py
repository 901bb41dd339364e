"""Moving the focus with a d-pad, a stick or the arrow keys."""

from pygame import Rect, Surface

from game.input.actions import DIRECTIONS
from game.ui.core import Control, Page
from game.ui.paint import BLACK, WHITE, cached, centred
from game.ui.paint.shapes import Size, ring
from game.ui.paint.sprite import Sprite
from game.ui.paint.theme import Colour
from game.ui.widgets.buttons import BUTTON_RADIUS

_SIDEWAYS_COST = 3.0
_THIN, _BROAD = 2.6, 7.0
_BEACON = (0, 240, 255)


def _distance(start: Rect, end: Rect, direction: tuple[int, int]) -> float | None:
    """How far one box is from another in a direction; None if it does not lie that way."""
    axis = 0 if direction[0] else 1
    near, far = (start, end) if direction[axis] > 0 else (end, start)
    ahead = far.topleft[axis] - near.bottomright[axis]
    if ahead < -2:
        return None
    side = 1 - axis
    aside = max(start.topleft[side], end.topleft[side]) - min(
        start.bottomright[side], end.bottomright[side]
    )
    off_line = 0 if aside < 0 else aside + min(start.size)
    return ahead + _SIDEWAYS_COST * off_line + abs(start.center[side] - end.center[side]) / 100


def _seen(control: Control) -> Rect:
    """Where a control is, or the edge of its list behind which it has scrolled."""
    return control.rect.clamp(control.viewport.rect) if control.viewport else control.rect


def _neighbour(page: Page, start: Control, direction: tuple[int, int]) -> Control | None:
    ranked = []
    for order, control in enumerate(page.controls.values()):
        together = control.viewport == start.viewport
        ends = (start.rect, control.rect) if together else (_seen(start), _seen(control))
        distance = None if control is start else _distance(*ends, direction)
        if distance is not None:
            # Up and down finish a scrolling list before they leave it.
            leaving = bool(direction[1] and start.viewport) and not together
            ranked.append((leaving, distance, order, control))
    return min(ranked)[-1] if ranked else None


def move_focus(page: Page, direction: tuple[int, int]) -> bool:
    """Move to the nearest control that way, scrolling through any text on the way there."""
    start = page.controls.get(page.interaction.focus)
    if start is None or direction in map(DIRECTIONS.get, start.steers):
        return False
    for push, name in start.leads.items():
        if DIRECTIONS[push] == direction:
            return _focus_on(page, page.controls[name])
    target, viewport = _neighbour(page, start, direction), start.viewport
    if viewport and direction[1]:
        step = viewport.step
        reach = viewport.rect.inflate(0, 2 * step)
        near = target and target.viewport == viewport and reach.colliderect(target.rect)
        if not near and page.interaction.scroll(viewport, step * direction[1]):
            return True
    if target:
        return _focus_on(page, target)
    # Past the end of a line, go on as when reading.
    onward = -direction[0] if page.style.mirrored else direction[0]
    return bool(onward) and step_focus(page, onward)


def step_focus(page: Page, by: int) -> bool:
    """Move through the controls in reading order, as Tab does."""
    names = list(page.controls)
    if page.interaction.focus not in names:
        return False
    return _focus_on(
        page, page.controls[names[(names.index(page.interaction.focus) + by) % len(names)]]
    )


def _focus_on(page: Page, control: Control) -> bool:
    page.interaction.focus, page.interaction.navigated = control.id, True
    page.interaction.reveal(control.rect, control.viewport)
    return True


@cached
def _ring(size: Size, radius: int, width: int, core: Colour) -> Surface:
    """A colour between two lines of its opposite, so that it shows on anything."""
    edge, line = WHITE if core == BLACK else BLACK, max(1, width // 3)
    picture = ring(
        (size[0] + 2 * line, size[1] + 2 * line), radius + line, edge, width + 2 * line
    ).copy()
    picture.blit(ring(size, radius, core, width), (line, line))
    return picture


def focus_ring(page: Page) -> list[Sprite]:
    """From a sofa, or while scanning, it is broad and of a colour that nothing else has."""
    control, style = page.controls.get(page.interaction.focus), page.style
    if control is None or (page.device.points and not style.scanning):
        return []
    if style.stick or style.scanning:
        width, colour, beyond = _BROAD, _BEACON, _BROAD - 1 - control.circular
    else:
        width, colour = _THIN, BLACK if style.theme.light else WHITE
        beyond = 0 if control.circular else 4
    box = control.rect.inflate((style.px(2 * beyond),) * 2)
    radius = box.h if control.circular else style.px(BUTTON_RADIUS + beyond)
    sprite = centred(_ring(box.size, radius, style.hairline(width), colour), box.center)
    if control.viewport:
        sprite = sprite.clipped(control.viewport.rect.inflate((style.px(2 * _BROAD),) * 2))
    return [sprite]
