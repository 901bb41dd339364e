"""Whoever is playing: their settings, and where their games are kept."""

import random
from collections.abc import Callable
from datetime import date, datetime

from game.play.offer import Offer
from game.play.settings import MACHINE_SETTINGS
from game.rules.records import G, Game, Player, Record
from game.store.player_store import PlayerStore
from game.store.store import Store

_LAST_PLAYER = "player"


class Profile:
    """`store` is this player's own, and `disk` the whole machine's."""

    def __init__(
        self, disk: Store, offer: Offer, moment: Callable[[], datetime], rng: random.Random
    ) -> None:
        self.disk, self.offer, self.moment, self.rng = disk, offer, moment, rng
        self.on_change: Callable[[], None] = lambda: None
        self._held: dict[str, object] = {}
        players, last = disk.players.all(), disk.settings.load().get(_LAST_PLAYER)
        number = next((each for each in players if each.number == last), players[0]).number
        self._admit(disk.visitor() if offer.visits else disk.player(number))

    def _admit(self, store: PlayerStore) -> None:
        self.store = store
        self._machine = store.settings if self.offer.visits else self.disk.settings
        stored = self._machine.load() | store.settings.load()
        self.settings = self.offer.defaults.updated(stored | self._held)
        self.on_change()

    def switch_to(self, player: Player) -> None:
        """No game may be open: it would be saved as theirs."""
        self.disk.settings.put(_LAST_PLAYER, player.number)
        self._admit(self.disk.player(player.number))

    def hold(self, **choices: object) -> None:
        """Use settings for this run alone, whoever plays, until they are changed."""
        self._held |= choices
        self.settings = self.settings.updated(choices)

    def change(self, **choices: object) -> None:
        """Store settings and put them into effect."""
        for key, value in choices.items():
            self._held.pop(key, None)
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
        self._held.clear()
        self._admit(self.disk.visitor())


class Service:
    """One thing that a screen can ask for. It hides the profile, and so the stores."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
