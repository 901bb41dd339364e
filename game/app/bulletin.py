"""What is drawn while the loop cannot run: the logo, a long repair, a start that is refused."""

import math
import time
from collections.abc import Callable

import pygame

from game.input.actions import Device
from game.system.window import Window
from game.text import formats
from game.text.translation import tr
from game.ui.art import LOGO_ASPECT, logo
from game.ui.art.walls import wall
from game.ui.core import Interaction, Node, Page
from game.ui.core.painter import Painter
from game.ui.paint import Metal, Style
from game.ui.paint.shapes import blit_centred
from game.ui.paint.sprite import at
from game.ui.paint.theme import THEMES, Theme
from game.ui.vault import notice
from game.ui.widgets import Heading, Meter, Text

SHOWN_SECONDS = 4.0
QUIET_SECONDS = 0.4
"""Work that is over by then shows nothing."""
_REDRAW_SECONDS = 0.1
_NEW_WORK_AFTER = 10.0
_LOGO_SHARE = 0.5
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)
_PRESSES = (
    pygame.KEYDOWN,
    pygame.MOUSEBUTTONDOWN,
    pygame.FINGERDOWN,
    pygame.JOYBUTTONDOWN,
    pygame.CONTROLLERBUTTONDOWN,
)


def _draw(window: Window, content: Node) -> None:
    style = Style(window.canvas.size, THEMES["dark"], reduced_motion=True)
    page = Page(style, Interaction(), 0, Device.TOUCH, lambda action: "")
    content.place(page, style.inside)
    ground = at(wall(style.size, style.theme, Metal.STEEL), 0, 0)
    window.show(Painter().paint(window.canvas, [ground, *page.sprites(0)]))


def show_logo(window: Window, theme: Theme) -> None:
    pygame.event.pump()  # Some desktops show a window only once it has answered them.
    canvas = window.canvas
    name = logo(round(canvas.width * _LOGO_SHARE / LOGO_ASPECT), theme)
    canvas.fill(theme.backdrop)
    blit_centred(canvas, name)
    window.show([canvas.get_rect()])


def announce(window: Window, title: str, text: str) -> None:
    """Show a message for a few seconds, or until a press, and then close the window."""
    window.native.title = title  # A screen reader says that.
    until = time.monotonic() + SHOWN_SECONDS
    while time.monotonic() < until:
        if any(event.type in (*_CLOSING, *_PRESSES) for event in pygame.event.get()):
            break
        _draw(window, notice("lock", title, Text(text, 18, align=0.5)))
        time.sleep(_REDRAW_SECONDS)
    window.close()


class ProgressWindow:
    """Shows how far the store has come with long work, and keeps the window answering.

    Until it is given the game's window it opens one of its own. Closing that ends the program,
    and the work is begun again at the next start.
    """

    def __init__(self, open_window: Callable[[], Window]) -> None:
        self._open_window = open_window
        self._own: Window | None = None
        self._games: Window | None = None
        self._due = self._told = -math.inf
        self.on_draw: Callable[[], None] = lambda: None

    def close(self) -> None:
        if self._own:
            self._own.close()
        self._own = None

    def draw_on(self, window: Window) -> None:
        self._games, self._told = window, -math.inf

    def show(self, done: float) -> None:
        now = time.monotonic()
        if now - self._told > _NEW_WORK_AFTER:
            self._due = now + QUIET_SECONDS
        self._told = now
        if now < self._due:
            return
        self._due = now + _REDRAW_SECONDS
        window = self._games or self._own
        if window is None:
            window = self._own = self._open_window()
        _draw(
            window,
            notice(
                "clock",
                tr("One moment"),
                Text(tr("Getting your saved games ready."), 18, align=0.5),
                Meter(done),
                Heading(formats.percent(round(100 * done)), 22, "accent", 0.5),
            ),
        )
        self.on_draw()
        pygame.event.clear(_PRESSES)  # They were not meant for the screen underneath.
        if self._games:
            pygame.event.post(pygame.Event(pygame.WINDOWEXPOSED))
        elif pygame.event.get(_CLOSING):
            raise SystemExit(0)
