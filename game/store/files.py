"""Connections, locks and renames that are safe against kills and power cuts."""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.store.schema import DamagedError, require_ours

TROUBLE = (sqlite3.Error, OSError)
"""Everything that a disk, a lock or a bad file can raise."""

_PAGE_BYTES = 4096
_LOG_HEADER_BYTES = 32
_LOG_MAGICS = (bytes.fromhex("377f0682"), bytes.fromhex("377f0683"))
_POLL_SECONDS = 0.01
_DRAFT = "incomplete.tmp"
_PAGES_A_FLUSH = 256

if sys.platform == "win32":
    import msvcrt

    def _try_lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _try_lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


def database_path(folder: Path) -> Path:
    return folder / "codebreaker.db"


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def connect(path: Path | None, options: str = "mode=rwc", wait: float = 0) -> sqlite3.Connection:
    """Connect to a file, or to a new database in memory. `wait` is the patience with a lock."""
    # Not as_uri(): SQLite refuses the host that it gives to a Windows network share.
    name = ":memory:" if path is None else str(path.absolute())
    escaped = name.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    address = f"file:{escaped}?{options}"
    connection = sqlite3.connect(address, timeout=wait, isolation_level=None, uri=True)
    # A damaged string must spoil its own row, not the query.
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _has_log(path: Path) -> bool:
    """Whether a write-ahead log may hold commits.

    A read-only connection spends ten seconds retrying a log that is garbage or only a header,
    which a kill can leave, and then fails. Neither holds anything, so neither counts.
    """
    try:
        with beside(path, "-wal").open("rb") as log:
            start = log.read(_LOG_HEADER_BYTES + 1)
    except FileNotFoundError:
        return False
    sound = start[:4] in _LOG_MAGICS and start[8:12] == _PAGE_BYTES.to_bytes(4, "big")
    return sound and len(start) > _LOG_HEADER_BYTES


@contextmanager
def _scratch_copy(path: Path) -> Iterator[Path]:
    import shutil  # Seldom needed, and they would slow every start.
    import tempfile

    with tempfile.TemporaryDirectory() as scratch:
        with suppress(FileNotFoundError):  # Another copy of the game has just closed.
            shutil.copyfile(beside(path, "-wal"), Path(scratch, "copy-wal"))
        yield shutil.copyfile(path, Path(scratch, "copy"))


@contextmanager
def reading(path: Path, wait: float = 0) -> Iterator[sqlite3.Connection]:
    """One consistent view of a database of ours, without making or changing any file."""
    size = path.stat().st_size
    logged = _has_log(path)
    # SQLite would take an empty file for a new database, and pad a cut page with zeros.
    if not size or (size % _PAGE_BYTES and not logged):
        raise DamagedError("the file is cut short")
    with ExitStack() as stack:
        if not logged:
            options = "immutable=1"
        elif beside(path, "-shm").exists():
            options = "mode=ro&readonly_shm=1"
        else:  # A log without its index, which SQLite would have to make.
            path, options = stack.enter_context(_scratch_copy(path)), "mode=ro"
        connection = stack.enter_context(closing(connect(path, options, wait)))
        connection.execute("BEGIN")
        require_ours(connection)
        yield connection


@contextmanager
def locked(folder: Path, wait: float) -> Iterator[None]:
    """Keep other copies of the game out of a folder's files. A kill releases the lock."""
    folder.mkdir(parents=True, exist_ok=True)
    deadline = time.monotonic() + wait
    with (folder / ".lock").open("ab") as file:
        while True:
            try:
                _try_lock(file.fileno())
                break
            except OSError:
                if time.monotonic() >= deadline:
                    raise
                time.sleep(_POLL_SECONDS)
        yield


@contextmanager
def building(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database that takes its name only once it is whole. Hold the folder's lock."""
    draft = target.with_name(_DRAFT)
    _remove(draft)
    try:
        with closing(connect(draft)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            yield connection
            connection.execute("PRAGMA journal_mode = WAL")
        _flush(draft)
        draft.replace(target)
        with suppress(OSError):  # Windows and some file systems cannot flush a folder.
            _flush(target.parent)
    finally:
        _remove(draft)


def copy_gently(source: sqlite3.Connection, target: Path) -> None:
    """Flush as it goes: one large flush at the end would keep a player's save waiting."""
    with building(target) as copy:
        source.backup(
            copy, pages=_PAGES_A_FLUSH, progress=lambda *_: _flush(target.with_name(_DRAFT))
        )


def _remove(path: Path) -> None:
    for suffix in ("", "-journal", "-wal", "-shm"):
        beside(path, suffix).unlink(missing_ok=True)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
