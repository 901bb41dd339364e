"""Taking the data folder, before the game has a window."""

from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game.app.bulletin import ProgressWindow, announce
from game.kiosk.config import KioskConfig
from game.store.engine.errors import InUseError
from game.store.store import Store
from game.system.log import log_problem
from game.system.video import NoDisplayError
from game.system.window import Window
from game.text.notices import in_use_words

_SMALL = (800, 480)


def open_store(folder: Path, kiosk: KioskConfig | None) -> tuple[Store, ProgressWindow]:
    """If the folder is in use, say so on screen, and raise `InUseError`."""

    def window(*, fullscreen: bool) -> Window:
        size, rotation = None if fullscreen else _SMALL, kiosk.rotation if kiosk else 0
        return Window(size, fullscreen=fullscreen, kiosk=fullscreen, rotation=rotation)

    try:
        with closing(ProgressWindow(partial(window, fullscreen=bool(kiosk)))) as progress:
            return Store.open(folder, partial(log_problem, folder), progress.show), progress
    except InUseError as error:
        with suppress(NoDisplayError):
            announce(window(fullscreen=False), *in_use_words(error))
        raise
