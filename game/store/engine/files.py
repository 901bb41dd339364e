"""Connections and renames that are safe against kills and power cuts."""

import errno
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

_PAGE_BYTES = 4096
_LOG_HEADER_BYTES = 32
_LOG_MAGICS = (bytes.fromhex("377f0682"), bytes.fromhex("377f0683"))
_DRAFT = "incomplete.tmp"
_PAGES_A_FLUSH = 256
COMPANIONS = ("-wal", "-shm", "-journal", "-count")
"""The endings of the files that belong with a database."""


def database_path(folder: Path) -> Path:
    """Links are followed, because SQLite keeps its log beside the real file."""
    return Path(os.path.realpath(folder / "codebreaker.db"))


def require_folder(folder: Path) -> None:
    """Raise if a file, or a link that leads nowhere, stands where a folder is needed."""
    database = folder / "codebreaker.db"
    blocked = [p for p in (folder, *folder.parents) if os.path.lexists(p) and not p.is_dir()]
    if database.is_symlink() and not database_path(folder).parent.is_dir():
        blocked.append(database)
    for path in blocked:
        what = "a link that leads to no folder" if path.is_symlink() else "a file, not a folder"
        raise NotADirectoryError(errno.ENOTDIR, f"{path} is {what}")


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def identity(path: Path) -> int | None:
    """A number that changes when a file is replaced by another, or removed."""
    try:
        return path.stat().st_ino
    except OSError:
        return None


def connect(path: Path | None, options: str = "mode=rwc", wait: float = 0) -> sqlite3.Connection:
    """Connect to a file, or to a new database in memory. `wait` is the patience with a lock."""
    # Not as_uri(): SQLite refuses the host that it gives to a Windows network share.
    name = ":memory:" if path is None else os.path.realpath(path)
    escaped = name.replace("%", "%25").replace("?", "%3f").replace("#", "%23")
    connection = sqlite3.connect(
        f"file:{escaped}?{options}", timeout=wait, isolation_level=None, uri=True
    )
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
    with tempfile.TemporaryDirectory() as scratch:
        with suppress(FileNotFoundError):  # The running game has just closed.
            shutil.copyfile(beside(path, "-wal"), Path(scratch, "copy-wal"))
        yield shutil.copyfile(path, Path(scratch, "copy"))


@contextmanager
def reading(path: Path, wait: float = 0) -> Iterator[sqlite3.Connection]:
    """One consistent view of a database, without making or changing any file."""
    path.stat()  # A missing file is then told from one that SQLite cannot open.
    with ExitStack() as stack:
        if not _has_log(path):
            options = "immutable=1"
        elif beside(path, "-shm").exists():
            options = "mode=ro&readonly_shm=1"
        else:  # A log without its index, which SQLite would have to make.
            path, options = stack.enter_context(_scratch_copy(path)), "mode=ro"
        connection = stack.enter_context(closing(connect(path, options, wait)))
        connection.execute("BEGIN")
        yield connection


@contextmanager
def building(target: Path) -> Iterator[sqlite3.Connection]:
    """A new database that takes its name only once it is whole."""
    draft = target.with_name(_DRAFT)
    _remove(draft)
    try:
        with closing(connect(draft)) as connection:
            connection.execute("PRAGMA synchronous = OFF")
            connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
            yield connection
            connection.execute("PRAGMA journal_mode = WAL")
        _flush(draft)
        rename(draft, target)
    finally:
        _remove(draft)


def building_was_cut_short(target: Path) -> bool:
    return target.with_name(_DRAFT).exists()


def copy_gently(source: sqlite3.Connection, draft: sqlite3.Connection, target: Path) -> None:
    """Flush as it goes: one large flush at the end would keep a player's save waiting."""
    source.backup(draft, pages=_PAGES_A_FLUSH, progress=lambda *_: _flush(target.with_name(_DRAFT)))


def rename(path: Path, target: Path) -> None:
    """Rename a file so that a power cut does not undo it."""
    path.replace(target)
    with suppress(OSError):  # Windows and some file systems cannot flush a folder.
        _flush(target.parent)


def _remove(path: Path) -> None:
    for suffix in ("", *COMPANIONS):
        beside(path, suffix).unlink(missing_ok=True)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
