"""Taking the data folder and showing the logo. It comes before any screen is imported."""

import random
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

import pygame

from game.app.bulletin import ProgressWindow, announce, show_logo
from game.app.options import Options
from game.kiosk.config import KioskConfig
from game.kiosk.offer import kiosk_offer
from game.play.modes import menu_modes
from game.play.offer import Offer
from game.play.profile import Profile
from game.store.engine.errors import InUseError
from game.store.store import Store
from game.system.clock import Clock
from game.system.log import log_problem
from game.system.video import NoDisplayError
from game.system.window import Window
from game.text.kiosk_languages import offered_languages
from game.text.notices import in_use_words
from game.text.translation import translate
from game.ui.paint.baked import load_menu_ahead
from game.ui.paint.theme import THEMES

_SMALL = (800, 480)


def _open_store(folder: Path, kiosk: KioskConfig | None) -> tuple[Store, ProgressWindow]:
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


class Startup:
    """The store comes first, as it knows where the window was left."""

    def __init__(self, options: Options, clock: Clock, rng: random.Random) -> None:
        self.options, self.clock, kiosk = options, clock, options.kiosk
        self.languages = offered_languages(kiosk, options.language, options.system_languages)
        translate.use(self.languages.usual)
        disk, self.progress = _open_store(options.data_dir, kiosk)
        offer = kiosk_offer(kiosk) if kiosk else Offer(tuple(menu_modes()))
        self.profile = Profile(disk, offer, clock.moment, rng)
        left = self.profile.settings
        self.window = Window(
            options.size,
            fullscreen=options.fullscreen or (left.fullscreen and not options.size) or bool(kiosk),
            kiosk=bool(kiosk),
            rotation=kiosk.rotation if kiosk else 0,
            place=pygame.Rect(left.window) if left.window else None,
            maximised=left.maximised,
        )
        self.progress.draw_on(self.window)
        show_logo(self.window, THEMES[left.theme])
        load_menu_ahead(THEMES[left.theme])
