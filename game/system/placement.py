"""Where the window opens, how large, and where the player leaves it."""

from collections.abc import Sequence

import pygame
from pygame import Rect

_SHARE = 0.85
_WIDEST = 16 / 9
_SETTLED = 0.3
_COMFORTABLE = (800, 480)
_GRIP = (160, 40)  # As much of the window's top as a player needs to take hold of it.


def screens() -> list[Rect]:
    """Each screen's place on the desktop, the main one first."""
    found = []
    for index, size in enumerate(pygame.display.get_desktop_sizes()):
        # pygame gives no screen's corner, but a window of its size centred on it lies there.
        centred = pygame.WINDOWPOS_CENTERED | index
        probe = pygame.Window("", size, (centred, centred), hidden=True, borderless=True)
        found.append(Rect(probe.position, size))
        probe.destroy()
    return found


def first_size(screen: tuple[int, int]) -> tuple[int, int]:
    height = max(round(screen[1] * _SHARE), _COMFORTABLE[1])
    width = max(round(min(screen[0] * _SHARE, height * _WIDEST)), _COMFORTABLE[0])
    return min(width, screen[0]), min(height, screen[1])


def within_reach(place: Rect, screens: Sequence[Rect]) -> Rect:
    """A remembered place, or the middle of the main screen if its own screen has gone."""
    top = Rect(place.topleft, (place.width, _GRIP[1]))
    for screen in screens:
        seen = top.clip(screen)
        fits = place.width <= screen.width and place.height <= screen.height
        if fits and seen.width >= _GRIP[0] and seen.height == _GRIP[1]:
            return place
    width, height = first_size(screens[0].size)
    moved = Rect(0, 0, min(place.width, width), min(place.height, height))
    return moved.move_to(center=screens[0].center)


class Whereabouts:
    """Follows the window about the desktop. `left` is where an earlier run left it."""

    def __init__(self, window: pygame.Window, left: Rect | None, *, fullscreen: bool) -> None:
        self._window, self.fullscreen, self.maximised = window, fullscreen, False
        self._windowed = left if fullscreen else self._frame
        self._still = (Rect(), 0.0)

    @property
    def _frame(self) -> Rect:
        return Rect(self._window.position, self._window.size)

    @property
    def place(self) -> Rect | None:
        """Where the window is on the desktop, or last was before it filled the screen."""
        return self._windowed if self.fullscreen or self.maximised else self._frame

    def set_fullscreen(self, on: bool) -> None:
        self._windowed, self.fullscreen = self.place, on

    def follow(self, now: float) -> None:
        """Note where it comes to rest, since SDL's own events mislead.

        A window may grow before it is said to be maximised, and one that comes back from being
        minimised is said to be restored. It is no longer maximised once it has its old size.
        """
        frame = self._frame
        if self.fullscreen or frame != self._still[0]:
            self._still = (frame, now)
        elif now - self._still[1] > _SETTLED:
            if self._windowed and frame.size == self._windowed.size:
                self.maximised = False
            self._windowed = self.place
