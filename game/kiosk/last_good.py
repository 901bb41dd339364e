"""A copy of the last settings that had no error, so that a typo never darkens the screen."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.kiosk.config import KioskConfig
from game.kiosk.faults import Fault
from game.kiosk.reading import Reading, config_lines, read_config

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
        draft.touch(0o600)  # It holds the PIN.
        with draft.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(f"{line}\n" for line in config_lines(config))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(copy)


def settings_to_run(path: Path, data_dir: Path) -> tuple[KioskConfig | None, Reading]:
    """The file's settings, else the last good ones, else None; and the file as it was read."""
    reading, copy = read_config(path), data_dir / _NAME
    last = read_config(copy)
    if reading.errors:
        return None if last.errors else last.config, reading
    if last != Reading(reading.config):
        _keep(reading.config, copy)
    return reading.config, reading
