"""A copy of the last settings that the kiosk ran on, so that a typo never darkens the screen."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault, Problem
from game.kiosk.reading import Reading, config_lines, read_config
from game.store.engine.files import database_path
from game.store.recovery import sharing

_NAME = "kiosk-last-good.toml"


@dataclass(frozen=True)
class FileState:
    """How the kiosk file was found at the start. With nothing `usable`, the kiosk cannot run."""

    name: str = ""
    faults: tuple[Fault, ...] = ()
    usable: bool = True

    @property
    def has_errors(self) -> bool:
        return any(fault.is_error for fault in self.faults)


def _keep(config: KioskConfig, copy: Path) -> None:
    draft = copy.with_suffix(".new")
    # A disk that takes no writes is reported by the store, and must not stop the kiosk.
    with suppress(OSError):
        copy.parent.mkdir(parents=True, exist_ok=True)
        sharing.lock(database_path(copy.parent)).release()  # A second start changes nothing.
        draft.touch(0o600)  # It holds the PIN.
        with draft.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{line}\n" for line in config_lines(config))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(copy)


def settings_to_run(path: Path, data_dir: Path) -> tuple[KioskConfig | None, Reading]:
    """The settings, or None if the kiosk cannot start; and the file as it was read.

    The last good settings fill in what a faulty file lacks. A failed save leaves an empty one.
    """
    reading, copy = read_config(path), data_dir / _NAME
    last = read_config(copy)
    if reading.errors and not last.settings:
        return None, reading
    faulty = reading.errors or Fault(Problem.EMPTY_FILE) in reading.faults
    config = Reading({**last.settings, **reading.settings}).config if faulty else reading.config
    if last.faults or last.config != config:
        _keep(config, copy)
    return config, reading
