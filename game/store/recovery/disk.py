"""Transactions that outlast disk trouble: on the file if it works, else on a copy in memory."""

import sqlite3
import time
from collections import OrderedDict
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from game.store.engine import write_count
from game.store.engine.database import Database, Transaction, Work, commit, empty
from game.store.engine.errors import TROUBLE, DamagedError, InUseError, is_damage
from game.store.engine.files import identity
from game.store.engine.health import Health, Notice, Repair, cause
from game.store.engine.shelf import Shelves, mark_restored
from game.store.recovery import backups
from game.store.recovery.folder import DataFolder
from game.store.recovery.repair import OnProgress

T = TypeVar("T")
Log = Callable[[str], object]

FRAME_WAIT = 0.1
PATIENT_WAIT = 2.0
"""How long to wait for a locked database: in play, and when opening or closing."""
RETRY_SECONDS = 2.0
_SLOW_TRY = 0.04  # After a try that takes longer, the wait grows in proportion.


class DiskDatabase(Database):
    """A data folder's database. No method raises for disk trouble or damage."""

    def __init__(self, path: Path, shelves: Shelves, log: Log, progress: OnProgress) -> None:
        super().__init__(empty(shelves))
        self._shelves, self._log, self._progress = shelves, log, progress
        self._folder = DataFolder(path, shelves, self._report_repair, progress)
        self._backups = backups.Backups(path, shelves, self._report_failed_backup)
        self._backlog: OrderedDict[object, Work[[], object]] = OrderedDict()
        self._identity: int | None = None
        self._retry_at = 0.0
        with ExitStack() as unless_opened:
            unless_opened.callback(self.close)
            self._start()
            unless_opened.pop_all()
        if self._folder.is_behind():  # The last run may have shown the code of a saved game.
            self.write(mark_restored, shelves)
            if not self.trouble:
                self._folder.note_caught_up()

    def _start(self) -> None:
        try:
            self._use(self._open(PATIENT_WAIT))
            if self._folder.is_large():
                self._backups.start_check()
        except InUseError:
            raise
        except TROUBLE as error:
            self._fall_back(error)

    def take_notices(self) -> list[Notice]:
        if self._backlog:
            self._retry()
        if self._found_damaged():
            self.read(lambda rows: None)  # Any transaction mends it first.
        return super().take_notices()

    def health(self) -> Health:
        latest, made = super().health().repair, backups.listed(self._folder.path)
        return Health(self.trouble, self._backups.failing, made[0].day if made else None, latest)

    def backup(self) -> Path | None:
        return None if self.trouble else self._backups.make("manual")

    def close(self) -> None:
        if self._backlog:
            self._catch_up(PATIENT_WAIT)
        if self._backlog:
            self._log(f"Changes lost on closing, as they could not be saved: {len(self._backlog)}")
            self._backlog.clear()
        self._backups.close()
        super().close()
        self._folder.release()

    def _change(self, work: Work[[], T], unflushed: str | None) -> T:
        self._retry()
        result = super()._change(work, unflushed)
        if self.trouble:
            key = unflushed or object()
            self._backlog[key] = work
            self._backlog.move_to_end(key)
            if unflushed is None and self.trouble is not Notice.NEWER:
                self._folder.note_behind()
        elif unflushed is None:
            write_count.note(self._folder.database, self.read(write_count.stored))
            self._backups.note_change()
        return result

    def _retry(self) -> None:
        if self.trouble and time.monotonic() >= self._retry_at:
            self._catch_up(0)

    def _run(self, transaction: Transaction[T]) -> T:
        if not self.trouble:
            try:
                return self._on_disk(transaction)
            except TROUBLE as error:
                self._fall_back(error)
        try:
            return transaction(self._connection)
        except DamagedError as error:  # A row with the right checksum that still makes no sense.
            self._use_memory(self._folder.mend_in_memory, error)
            for work in self._backlog.values():
                commit(self._connection, work, flush=False)
            return transaction(self._connection)

    def _found_damaged(self) -> bool:
        return not self.trouble and self._backups.damaged == self._identity

    def _on_disk(self, transaction: Transaction[T]) -> T:
        try:
            if self._found_damaged():
                raise DamagedError("it failed the check of every row")
            if identity(self._folder.database) == self._identity:
                return transaction(self._connection)
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
            self._connection.close()
            self._mend(error)
        # The file has been mended, or somebody has removed it.
        self._connection.close()
        self._use(self._open(FRAME_WAIT))
        return transaction(self._connection)

    def _mend(self, fault: Exception) -> None:
        with self._backups.reading:
            self._folder.replace(fault)

    def _open(self, wait: float) -> sqlite3.Connection:
        connection = self._folder.open(wait)
        connection.execute(f"PRAGMA busy_timeout = {FRAME_WAIT * 1000:.0f}")
        self._identity = identity(self._folder.database)
        return connection

    def _use(self, connection: sqlite3.Connection) -> None:
        self._connection.close()
        self._connection = connection

    def _use_memory(self, copy: Callable[[T], sqlite3.Connection], argument: T) -> None:
        self._connection.close()
        try:
            self._connection = copy(argument)
        except TROUBLE:
            self._connection = empty(self._shelves)

    def _fall_back(self, error: Exception) -> None:
        self.trouble = cause(error)
        self._retry_at = time.monotonic() + RETRY_SECONDS
        self._log(f"Games are not being saved in {self._folder.path}: {error}")
        self._replace_notice(Notice.SAVING_AGAIN, self.trouble)
        self._use_memory(self._folder.copy_to_memory, FRAME_WAIT)

    def _catch_up(self, wait: float) -> None:
        """Return to the file, if it takes every write made since it failed."""
        assert self.trouble
        start = time.monotonic()
        try:
            self._use(self._with_backlog(wait))
        except TROUBLE as error:
            if is_damage(error):
                with suppress(*TROUBLE):
                    self._mend(error)
            self._retry_at = start + RETRY_SECONDS * max(1, (time.monotonic() - start) / _SLOW_TRY)
            return
        self._replace_notice(self.trouble, Notice.SAVING_AGAIN)
        self._folder.note_caught_up()
        self.trouble = None
        self._backups.note_change()

    def _with_backlog(self, wait: float) -> sqlite3.Connection:
        disk, owed = self._open(wait), len(self._backlog)
        try:
            while self._backlog:
                key, work = next(iter(self._backlog.items()))
                commit(disk, work, flush=len(self._backlog) == 1)
                del self._backlog[key]
                self._progress(1 - len(self._backlog) / owed)
        except TROUBLE:
            disk.close()
            raise
        return disk

    def _replace_notice(self, outdated: Notice, notice: Notice) -> None:
        with suppress(ValueError):
            self._notices.remove(outdated)
        self.notify(notice)

    def _report_repair(self, repair: Repair, fault: Exception) -> None:
        loss = "nothing was lost" if repair.complete else "something may be lost"
        self._log(f"The database was damaged and is mended, and {loss}. The fault: {fault}")
        self.notify(repair.notice)

    def _report_failed_backup(self, error: Exception) -> None:
        self._log(f"A backup could not be made: {error}")
        self.notify(Notice.BACKUP_FAILED)
