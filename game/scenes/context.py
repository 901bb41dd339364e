"""Everything that a screen is handed."""

import random
from dataclasses import dataclass, field

from game.input.bindings import Bindings
from game.input.mapper import Mapper
from game.kiosk.config import MODES, KioskConfig
from game.play.profile import Profile
from game.play.settings import Settings
from game.scenes import routes
from game.scenes.navigator import Navigator
from game.scenes.output import Output
from game.store.store import Store
from game.system.clock import Clock
from game.system.window import Window

NO_NAME = "???"


@dataclass(eq=False, repr=False)
class Context:
    clock: Clock
    window: Window
    mapper: Mapper
    output: Output
    venue: Store
    kiosk: KioskConfig | None
    rng: random.Random
    nav: Navigator
    profile: Profile = field(init=False)
    quitting: bool = False

    def __post_init__(self) -> None:
        self._admit()

    def _admit(self) -> None:
        store, defaults = self.venue, Settings()
        if kiosk := self.kiosk:
            store = Store.in_memory()
            defaults = Settings(theme=kiosk.theme, name=NO_NAME)
        self.profile = Profile(store, self.venue, defaults, self.clock.moment, self.rng)
        self.change()

    @property
    def now(self) -> float:
        return self.clock.now

    @property
    def settings(self) -> Settings:
        return self.profile.settings

    @property
    def store(self) -> Store:
        return self.profile.store

    @property
    def modes(self) -> tuple[str, ...]:
        return self.kiosk.modes if self.kiosk else MODES

    def change(self, **choices: object) -> None:
        """Store settings and put them into effect."""
        self.profile.change(**choices)
        settings = self.settings
        self.mapper.bindings = Bindings(settings.bindings)
        self.output.speech.enable(settings.speech)
        level = 0 if settings.mute else (self.kiosk.volume if self.kiosk else 100) / 100
        self.output.audio.set_volumes(level * settings.effects / 100, level * settings.music / 100)

    def set_fullscreen(self, on: bool) -> None:
        self.window.set_fullscreen(on)
        self.change(fullscreen=on)

    def rumble(self, strength: float) -> None:
        if self.settings.rumble:
            self.mapper.pads.rumble(strength)

    def confirm(self, title: str, text: str, yes: routes.Choice, no: str = "Cancel") -> None:
        self.nav.go(routes.Dialog(title, text, (yes, routes.Choice(no))))

    def end_visit(self) -> None:
        """Forget a kiosk's visitor and wait for the next."""
        self.nav.reset(routes.Attract())
        self.profile.end_visit()
        self._admit()

    def quit(self) -> None:
        self.quitting = True
