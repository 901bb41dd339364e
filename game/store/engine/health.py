"""What the store has to tell a player or an operator."""

import errno
import sqlite3
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto

from game.store.engine.errors import InUseError, NewerVersionError, sqlite_code


class Notice(Enum):
    DISK_FULL = auto()
    READ_ONLY = auto()
    BUSY = auto()
    NOT_A_FOLDER = auto()
    DISK_FAILED = auto()
    NEWER = auto()
    SAVING_AGAIN = auto()
    MENDED = auto()  # The checksums prove that nothing was lost.
    PARTLY_MENDED = auto()
    BACKUP_FAILED = auto()


@dataclass(frozen=True)
class Repair:
    """Damage that was found and mended. `complete` means that nothing was lost."""

    day: date
    complete: bool

    @property
    def notice(self) -> Notice:
        return Notice.MENDED if self.complete else Notice.PARTLY_MENDED


@dataclass(frozen=True)
class Health:
    """`trouble` is why games are not being saved, and `repair` the latest there has been."""

    trouble: Notice | None = None
    backup_failed: bool = False
    last_backup: date | None = None
    repair: Repair | None = None

    @property
    def ok(self) -> bool:
        """Whether games are being saved and backed up now."""
        return self.trouble is None and not self.backup_failed


def cause(error: Exception) -> Notice:
    """Why a disk took no write."""
    code, number = sqlite_code(error), getattr(error, "errno", None)
    if isinstance(error, NewerVersionError):
        return Notice.NEWER
    if isinstance(error, NotADirectoryError):
        return Notice.NOT_A_FOLDER
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return Notice.DISK_FULL
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED) or isinstance(error, InUseError):
        return Notice.BUSY
    if code == sqlite3.SQLITE_READONLY or number in (errno.EACCES, errno.EPERM, errno.EROFS):
        return Notice.READ_ONLY
    return Notice.DISK_FAILED
