"""Where the window opens, and how large."""

from collections.abc import Sequence

import pygame
from pygame import Rect

_SHARE = 0.85
_WIDEST = 16 / 9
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
