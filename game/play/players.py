"""Choosing, adding, renaming and removing the people who share this machine."""

from game.play.profile import Service
from game.rules.records import FIRST_NAME, Player
from game.rules.variant import SYMBOLS
from game.store.games.kinds import KINDS


class Players(Service):
    @property
    def offered(self) -> bool:
        """A kiosk has visitors instead."""
        return not self._profile.offer.visits

    def all(self) -> list[Player]:
        return self._profile.disk.players.all()

    @property
    def several(self) -> bool:
        return self.offered and len(self.all()) > 1

    @property
    def current(self) -> Player:
        """They are not among `all` while the database cannot even be read."""
        number = self._profile.store.owner
        unlisted = Player(number, self._profile.settings.name, SYMBOLS[0])
        return next((each for each in self.all() if each.number == number), unlisted)

    @property
    def unnamed(self) -> bool:
        """Whether the only player has never given a name."""
        return [each.name for each in self.all()] == [FIRST_NAME]

    def named(self, name: str) -> Player | None:
        return self._profile.disk.players.named(name)

    def games_finished(self, player: Player) -> int:
        store = self._profile.disk.player(player.number)
        return sum(store.games(game_type).count() for game_type in KINDS)

    def choose(self, player: Player) -> None:
        self._profile.switch_to(player)

    def add(self, name: str) -> Player:
        """They start in the language and with the buttons in use, so they can find Settings."""
        disk, settings = self._profile.disk, self._profile.settings
        player = disk.players.add(name)
        own = disk.player(player.number).settings
        own.put("language", settings.language)
        own.put("bindings", settings.bindings)
        return player

    def rename(self, player: Player, name: str) -> None:
        self._profile.disk.players.rename(player, name)
        self.choose(self.current)

    def remove(self, player: Player) -> bool:
        """False if no backup could be made first, and then nothing changes."""
        staying = self.current
        if not self._profile.disk.players.remove(player):
            return False
        self.choose(self.all()[0] if staying == player else staying)
        return True
