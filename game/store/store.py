"""Everything that the game keeps."""

from collections.abc import Callable
from pathlib import Path
from typing import Self

from game.rules.records import G, Record
from game.store.engine.database import REPAIRS, Database, empty
from game.store.engine.health import Health, Notice, Repair
from game.store.engine.shelf import Shelves
from game.store.games.figures import FIGURES, Figures
from game.store.games.kinds import KINDS
from game.store.games.leaderboard import Leaderboard
from game.store.games.owners import NOBODY
from game.store.games.seasons import SEASON
from game.store.games.spent_days import DAYS
from game.store.milestones import MILESTONES
from game.store.player_store import PlayerStore
from game.store.players import PLAYERS, StoredPlayers
from game.store.recovery.disk import PATIENT_WAIT, DiskDatabase, Log
from game.store.recovery.folder import DataFolder
from game.store.recovery.repair import OnProgress
from game.store.settings import SETTINGS, StoredSettings

SHELVES: Shelves = (
    PLAYERS,
    SETTINGS,
    MILESTONES,
    DAYS,
    SEASON,
    FIGURES,
    REPAIRS,
    *(shelf for kind in KINDS.values() for shelf in (kind.saves, kind.records)),
)
"""Every kind of stored thing. A repair keeps these and no others."""


class Store:
    """`settings`, the leaderboard and the figures are the machine's."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._visit: Database | None = None
        self.settings = StoredSettings(database, NOBODY)
        self.players = StoredPlayers(database)
        self.leaderboard = Leaderboard(database)
        self.figures = Figures(database, SHELVES)

    @classmethod
    def open(
        cls, folder: Path, log: Log = lambda line: None, progress: OnProgress = lambda done: None
    ) -> Self:
        """Take the folder until `close`. It raises `InUseError` if another game has it.

        Neither this nor any method of the store raises for disk trouble or damage.
        `progress` is called all through a repair or an upgrade, now or later.
        """
        return cls(DiskDatabase(folder, SHELVES, log, progress))

    @classmethod
    def snapshot(cls, folder: Path) -> Self:
        """A checked copy of a folder's store, in memory. The folder is not touched.

        Damage is mended in the copy, with a notice. It raises `errors.TROUBLE` if the folder
        cannot be read at all.
        """
        repairs: list[Repair] = []
        files = DataFolder(
            folder, SHELVES, lambda repair, _: repairs.append(repair), lambda _: None
        )
        database = Database(files.copy_to_memory(PATIENT_WAIT))
        for repair in repairs:
            database.notify(repair.notice)
        return cls(database)

    def before_flush(self, call: Callable[[], None]) -> None:
        """Have this called before each write that waits for the disk."""
        self._database.before_flush = call

    def player(self, owner: int) -> PlayerStore:
        return PlayerStore(self._database, owner)

    def visitor(self) -> PlayerStore:
        """An empty store in memory, in place of the last. Only its finished games are kept."""
        self._end_visit()
        self._visit = Database(empty(SHELVES))
        return PlayerStore(self._visit, NOBODY, archive=self._database)

    def records(self, game_type: type[G]) -> list[Record[G]]:
        """Everyone's finished games of a kind, oldest first."""
        return self._database.read(KINDS[game_type].records.all)

    @property
    def saving(self) -> bool:
        """False while it is making do with memory because the disk takes no writes."""
        return self._database.trouble is None

    def health(self) -> Health:
        return self._database.health()

    def take_notices(self) -> list[Notice]:
        """What the player has not been told yet."""
        return self._database.take_notices()

    def backup(self) -> Path | None:
        """Make a backup now, and wait for it. None if that fails."""
        return self._database.backup()

    def close(self) -> None:
        self._end_visit()
        self._database.close()

    def _end_visit(self) -> None:
        if self._visit:
            self._visit.close()
