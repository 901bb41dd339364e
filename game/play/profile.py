"""Whoever is playing: their settings, and where their games are kept."""

import random
from collections.abc import Callable
from datetime import date, datetime

from game.play.offer import Offer
from game.play.settings import MACHINE_SETTINGS
from game.rules.records import G, Game, Record
from game.store.games.owners import FIRST_PLAYER
from game.store.store import Store


class Profile:
    """`store` is this player's own, and `disk` the whole machine's."""

    def __init__(
        self, disk: Store, offer: Offer, moment: Callable[[], datetime], rng: random.Random
    ) -> None:
        self.disk, self.offer, self.moment, self.rng = disk, offer, moment, rng
        self.on_change: Callable[[], None] = lambda: None
        self._admit()

    def _admit(self) -> None:
        visits = self.offer.visits
        self.store = self.disk.visitor() if visits else self.disk.player(FIRST_PLAYER)
        self._machine = self.store.settings if visits else self.disk.settings
        stored = self._machine.load() | self.store.settings.load()
        self.settings = self.offer.defaults.updated(stored)
        self.on_change()

    def change(self, **choices: object) -> None:
        """Store settings and put them into effect."""
        for key, value in choices.items():
            if getattr(self.settings, key) != value:
                (self._machine if key in MACHINE_SETTINGS else self.store.settings).put(key, value)
        self.settings = self.settings.updated(choices)
        self.on_change()

    def today(self) -> date:
        return self.moment().date()

    def new_id(self) -> str:
        return f"{self.rng.getrandbits(128):032x}"

    def save(self, game: G) -> Record[G] | None:
        """Store a game as it stands. One that is over is finished, and its record given."""
        if game.over:
            return self.finish(game)
        self.store.games(type(game)).save(game, self.settings.name, self.moment())
        return None

    def finish(self, game: G) -> Record[G]:
        return self.store.games(type(game)).finish(game, self.settings.name, self.moment())

    def abandon(self, game: Game) -> None:
        """End an unfinished game. If a move was made, it is recorded as given up."""
        self.store.games(type(game)).abandon(game, self.settings.name, self.moment())

    def end_visit(self) -> None:
        """Record a visitor's abandoned games, and forget all else about them."""
        for game in self.store.unfinished():
            self.abandon(game)
        self._admit()


class Service:
    """One thing that a screen can ask for. It hides the profile, and so the stores."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
