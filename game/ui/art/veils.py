"""What locks put over pins: rust, fog, and a shutter that has not opened yet."""

from pygame import Surface, transform

from game.ui.art.icons import icon
from game.ui.paint import BLACK, WHITE, cached
from game.ui.paint.baked import original
from game.ui.paint.shapes import Size, blit_centred, css, plate, ring, round_off, svg
from game.ui.paint.theme import Theme

CLOUD = (
    "M6.2 20.5a5.2 5.2 0 0 1-1.6-10.1a4.6 4.6 0 0 1 3.6-4.9"
    "a5 5 0 0 1 9.2 1.2a4 4 0 0 1 2.5 4a5.1 5.1 0 0 1-2 9.8Z"
)
_QUESTION = "M9.4 10.4a2.7 2.7 0 1 1 4 2.4q-1.3.7-1.3 1.9M12.1 17.6v.1"


@cached
def rust(size: Size, theme: Theme) -> Surface:
    """A crust over the holes where hollow pins might be. In high contrast it is hatched."""
    long = 24 * size[0] / max(1, size[1])
    if theme.flat:
        edge = (255, 170, 90)
        lines = "".join(f"M{x} 24l24-24" for x in range(-24, round(long), 8))
        marks = f'<path d="{lines}" stroke="{css(edge)}" stroke-width="2.4"/>'
        picture = svg(f'<rect width="{long}" height="24"/>{marks}', size, (long, 24))
    else:
        edge, crust = (74, 34, 14) if theme.light else (214, 128, 58), original("lit/crust.webp")
        part = crust.get_rect().clip(0, 0, crust.height * long / 24, crust.height)
        picture = transform.smoothscale(crust.subsurface(part), size)
    round_off(picture, size[1] // 4)
    picture.blit(ring(picture.size, size[1] // 4, edge, max(1, size[1] // 18)), (0, 0))
    return picture


@cached
def fogged_pin(size: int, theme: Theme) -> Surface:
    """A pin whose kind cannot be seen: a puff of fog, which is neither solid nor hollow."""
    fill, ink = ("#000", "#fff") if theme.flat else ("#b4c4dc", "#1c2640")
    edge = "#fff" if theme.flat else "#46546e"
    body = (
        f'<path d="{CLOUD}" fill="{fill}" stroke="{edge}" stroke-width="1.3"/>'
        f'<path d="{_QUESTION}" fill="none" stroke="{ink}" stroke-width="2.2"/>'
    )
    return svg(body, (size, size), (24, 24))


@cached
def shutter(size: Size, theme: Theme) -> Surface:
    """Over pins that come later."""
    fill, ink = (BLACK, WHITE) if theme.flat else (theme.key, theme.text)
    picture = plate(size, size[1] // 4, fill, theme.edge, max(1, size[1] // 18)).copy()
    blit_centred(picture, icon("clock", size[1] * 4 // 5, ink))
    return picture
