"""While the window's edge is dragged, the picture keeps its size and is stretched to fit."""

import math

import pygame

_SETTLED = 0.3


class EdgeDrag:
    """`surface` is what to draw on: the window's own, or one of the size that it had."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._resized = (window.get_surface().size, -math.inf)
        self._stretched: pygame.Surface | None = None

    @property
    def under_way(self) -> bool:
        return self._stretched is not None

    @property
    def surface(self) -> pygame.Surface:
        return self._stretched or self._window.get_surface()

    def follow(self, now: float) -> bool:
        """Says whether a drag has just ended, which leaves the surface blank."""
        surface, (size, since) = self._window.get_surface(), self._resized
        recent = now - since < _SETTLED
        if surface.size != size:
            self._resized = (surface.size, now)
            if self._stretched:
                self.flip()
            elif recent:
                self._stretched = pygame.Surface(size, 0, surface)
        elif self._stretched and not recent:
            self._stretched = None
            return True
        return False

    def flip(self) -> None:
        if self._stretched:
            surface = self._window.get_surface()
            pygame.transform.scale(self._stretched, surface.size, surface)
        self._window.flip()
