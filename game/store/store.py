"""Everything that the game keeps."""

from pathlib import Path
from typing import Self

from game.store.dailies import Dailies
from game.store.database import REPAIRS, Database, empty
from game.store.disk import DOOR_WAIT, DiskDatabase, Log
from game.store.figures import FIGURES, Figures
from game.store.folder import DataFolder
from game.store.health import Health, Notice, Repair
from game.store.matches import MATCH_SAVES, MATCHES, Matches
from game.store.rankings import Rankings
from game.store.records import Records
from game.store.round_shelves import DAYS, RECORDS, SAVES
from game.store.runs import RUN_SAVES, RUNS, Runs
from game.store.safes import SAFE_LESSONS, SAFE_SAVES, SAFES, StoredSafes
from game.store.saves import Saves
from game.store.seasons import SEASON
from game.store.settings import SETTINGS, StoredSettings
from game.store.shelf import Shelves

SHELVES: Shelves = (
    SETTINGS,
    SAVES,
    RECORDS,
    DAYS,
    SEASON,
    MATCH_SAVES,
    MATCHES,
    SAFES,
    SAFE_SAVES,
    SAFE_LESSONS,
    RUNS,
    RUN_SAVES,
    FIGURES,
    REPAIRS,
)
"""Every kind of stored thing. A repair keeps these and no others."""


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.settings = StoredSettings(database)
        self.saves = Saves(database)
        self.records = Records(database)
        self.rankings = Rankings(database)
        self.dailies = Dailies(database)
        self.matches = Matches(database)
        self.runs = Runs(database)
        self.safes = StoredSafes(database)
        self.figures = Figures(database, SHELVES)

    @classmethod
    def open(cls, folder: Path, log: Log = lambda line: None) -> Self:
        """Neither this nor any method of the store raises for disk trouble or damage."""
        return cls(DiskDatabase(folder, SHELVES, log))

    @classmethod
    def in_memory(cls) -> Self:
        return cls(Database(empty(SHELVES)))

    @classmethod
    def snapshot(cls, folder: Path) -> Self:
        """A checked copy of a folder's store, in memory. The folder is not touched.

        Damage is mended in the copy, with a notice. It raises `errors.TROUBLE` if the folder
        cannot be read at all.
        """
        repairs: list[Repair] = []
        files = DataFolder(folder, SHELVES, lambda repair, _: repairs.append(repair))
        database = Database(files.copy_to_memory(DOOR_WAIT))
        for repair in repairs:
            database.notify(repair.notice)
        return cls(database)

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
        self._database.close()
