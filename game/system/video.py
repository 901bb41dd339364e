"""Starting SDL's video, and finding out whether there is a screen at all."""

import contextlib
import os

import pygame

_UNSEEN = ("offscreen", "dummy", "evdev")
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_VIDEO_X11_WMCLASS": "codebreaker",
    "SDL_VIDEO_WAYLAND_WMCLASS": "codebreaker",
    # Bypassing it turns off the whole desktop's effects while a small window is open.
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    # The game draws its own keyboard, which Steam's would cover.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
    # Without this, Windows shows no list of an input method's candidates.
    "SDL_IME_SHOW_UI": "1",
    # SDL would turn SIGTERM into the same event as Cmd+Q, which a kiosk must ignore.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}
_KIOSK_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    # SDL itself minimises a window that has grabbed the keyboard.
    "SDL_ALLOW_ALT_TAB_WHILE_GRABBED": "0",
}


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def start_video(*, kiosk: bool) -> None:
    for name, value in (_HINTS | _KIOSK_HINTS if kiosk else _HINTS).items():
        os.environ.setdefault(name, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplayError(str(error)) from error
    # With no display SDL falls back to a driver that would run the game unseen.
    driver = pygame.display.get_driver()
    if driver in _UNSEEN and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplayError("no desktop was found")
    if driver == "x11":
        # Without a GPU, X11's accelerated flip is some forty times slower than the plain one.
        # Wayland and KMSDRM have only the accelerated one.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    pygame.display.set_allow_screensaver(not kiosk)


def alert(text: str) -> None:
    """Wait in the system's own message box, which needs none of the game's files."""
    if pygame.display.get_driver() not in _UNSEEN:
        with contextlib.suppress(pygame.error):
            pygame.display.message_box("Codebreaker", text, "error")
