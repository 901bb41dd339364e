"""A change of screen: the old picture parts in the middle, like a pair of blast doors."""

from pygame import Rect, Surface

from game.ui.paint import BLACK, WHITE, Style
from game.ui.paint.motion import ease_in_out, part
from game.ui.paint.theme import mix

_SECONDS = 0.24
_FRAME = 1 / 60
_LONGEST_WAIT = 0.25


class Shutter:
    """It slides what is already on the canvas, which costs far less than painting it again."""

    def __init__(self, canvas: Surface, style: Style, start: float) -> None:
        self._start, self._screen, self._half = start, canvas.get_rect(), 0
        self._advances = 0
        brass, line = style.theme.night.accent, style.hairline(2)
        edges = (BLACK, mix(brass, BLACK, 0.45), brass, mix(brass, WHITE, 0.5), BLACK)
        for order, colour in enumerate(edges):
            half = (len(edges) - order) * line
            canvas.fill(colour, (self._screen.centerx - half, 0, 2 * half, canvas.height))

    def advance(self, canvas: Surface, now: float) -> tuple[Rect, list[Rect]]:
        """Slide the halves on. Gives the gap between them, and the parts of it that are new."""
        screen = canvas.get_rect()
        self._advances += 1
        if self._advances == 2:  # The first frame made the screen's pictures, which takes a while.
            self._start += min(now - self._start - _FRAME, _LONGEST_WAIT)
        done = part(now + _FRAME, self._start, _SECONDS)
        if screen != self._screen:
            return screen, [screen]
        half, middle = round(screen.centerx * (done + ease_in_out(done)) / 2), screen.centerx
        for way, left in ((-1, 0), (1, middle + self._half)):
            canvas.set_clip((left, 0, middle - self._half, screen.h))
            canvas.scroll(way * (half - self._half), 0)
        canvas.set_clip(None)
        gap = screen if done == 1 else Rect(middle - half, 0, 2 * half, screen.h)
        left, right, self._half = middle - self._half, middle + self._half, half
        return gap, [Rect(gap.x, 0, left - gap.x, gap.h), Rect(right, 0, gap.right - right, gap.h)]
