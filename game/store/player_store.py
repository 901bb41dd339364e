"""All that is one player's own."""

from game.rules.records import G, Game
from game.rules.round import Round
from game.store.engine.database import Database
from game.store.games.dailies import Dailies
from game.store.games.game_store import GameStore
from game.store.games.kinds import KINDS
from game.store.milestones import Milestones
from game.store.settings import StoredSettings


class PlayerStore:
    def __init__(self, database: Database, owner: int, archive: Database | None = None) -> None:
        self._database, self.owner = database, owner
        self._games = {
            game_type: GameStore(database, kind, owner, archive)
            for game_type, kind in KINDS.items()
        }
        self.settings = StoredSettings(database, owner)
        self.milestones = Milestones(database, owner)
        self.dailies = Dailies(database, owner, self.games(Round))

    def games(self, game_type: type[G]) -> GameStore[G]:
        return self._games[game_type]

    def unfinished(self) -> list[Game]:
        """Of every kind, the latest played first."""
        read = self._database.read
        saves = [save for kind in KINDS.values() for save in read(kind.unfinished, self.owner)]
        return [save.game for save in sorted(saves, key=lambda save: -save.at)]
