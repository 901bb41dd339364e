"""The window, and the canvas that is drawn on: its own surface, unless it is rotated or dragged."""

from collections.abc import Sequence

import pygame

from game.assets import ICON
from game.system.drag import EdgeDrag
from game.system.placement import Whereabouts, first_size, screens, within_reach
from game.system.video import NoDisplayError, start_video

_SMALLEST = (480, 480)


class Window:
    """`rotation` turns the picture clockwise, in degrees.

    `place` and `maximised` are as an earlier run left them. A `size` overrides both.
    """

    def __init__(
        self,
        size: tuple[int, int] | None,
        *,
        fullscreen: bool,
        kiosk: bool,
        rotation: int,
        place: pygame.Rect | None = None,
        maximised: bool = False,
    ) -> None:
        start_video(kiosk=kiosk)
        maximised = maximised and not (size or kiosk)
        try:
            place = within_reach(place, screens()) if place and not size else None
            desktop = pygame.display.get_desktop_sizes()[0]
            size = size or (desktop if kiosk else place.size if place else first_size(desktop))
            self.native = pygame.Window(
                "Codebreaker",
                # A kiosk or a cabinet may run on X with no window manager to enlarge it.
                desktop if fullscreen and not kiosk else size,
                place.topleft if place else pygame.WINDOWPOS_CENTERED,
                resizable=True,
                allow_high_dpi=True,
                fullscreen_desktop=fullscreen,
                keyboard_grabbed=kiosk,
            )
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self.native.minimum_size = (min(size[0], _SMALLEST[0]), min(size[1], _SMALLEST[1]))
        if place and not fullscreen:
            # X11 has put the frame's corner there, so the window would creep at every start.
            self.native.position = place.topleft
        self.whereabouts = Whereabouts(self.native, place, fullscreen=fullscreen)
        self._size_owed = size if fullscreen else None
        if maximised:
            self.whereabouts.maximised = True
            self.native.maximize()
        self.native.set_icon(pygame.image.load(ICON))
        self._rotation = rotation
        self._upright = pygame.Surface((0, 0))
        self.drag = EdgeDrag(self.native)

    @property
    def fullscreen(self) -> bool:
        return self.whereabouts.fullscreen

    def set_fullscreen(self, on: bool) -> None:
        was = self.whereabouts.place
        self.whereabouts.set_fullscreen(on)
        if on:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()
            if self._size_owed:
                self.native.size, self._size_owed = self._size_owed, None
                self.native.position = was.topleft if was else pygame.WINDOWPOS_CENTERED

    @property
    def canvas(self) -> pygame.Surface:
        surface = self.drag.surface
        if not self._rotation:
            return surface
        size = surface.size if self._rotation == 180 else surface.size[::-1]
        if self._upright.size != size:
            self._upright = pygame.Surface(size, 0, surface)
        return self._upright

    def upright(self, x: float, y: float) -> tuple[float, float]:
        """Turn a place in the window into one on the canvas, both as fractions of their sides."""
        return {0: (x, y), 90: (y, 1 - x), 180: (1 - x, 1 - y), 270: (1 - y, x)}[self._rotation]

    def show(self, changed: Sequence[pygame.Rect]) -> None:
        if self._rotation:
            width, height = self._upright.size
            for rect in changed:
                left, top = width - rect.right, height - rect.bottom
                corner = {90: (top, rect.x), 180: (left, top), 270: (rect.y, left)}
                turned = pygame.transform.rotate(self._upright.subsurface(rect), -self._rotation)
                self.drag.surface.blit(turned, corner[self._rotation])
        self.drag.flip()

    def copy(self, text: str) -> bool:
        """Put text on the clipboard, and say whether that worked."""
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            return False
        return True

    def close(self) -> None:
        self.native.destroy()
