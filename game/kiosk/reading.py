"""From a kiosk file to its settings and every fault in it, and back to text."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from game.kiosk.config import KioskConfig, plain_key
from game.kiosk.config_file import Assignment, read_assignments
from game.kiosk.faults import Fault, FaultError, Problem
from game.kiosk.hours import OpeningHours
from game.kiosk.values import READERS, nearest, shown


@dataclass(frozen=True)
class Reading:
    """`settings` holds those that could be read, by key."""

    settings: Mapping[str, Any] = field(default_factory=dict)
    faults: tuple[Fault, ...] = ()

    @property
    def config(self) -> KioskConfig:
        plain = {key: value for key, value in self.settings.items() if key in READERS}
        others = {key: value for key, value in self.settings.items() if key not in READERS}
        return KioskConfig(**plain, in_languages=others)

    @property
    def errors(self) -> tuple[Fault, ...]:
        return tuple(fault for fault in self.faults if fault.is_error)


def _within(folder: Path, value: object) -> object:
    """Paths are relative to the kiosk file."""
    if isinstance(value, tuple):
        return tuple(_within(folder, item) for item in value)
    return folder / value if isinstance(value, Path) else value


def _value(assignment: Assignment, seen: set[str], folder: Path) -> object:
    read = READERS.get(plain_key(assignment.key))
    if read is None:
        closest = nearest(assignment.key, READERS)
        raise FaultError(Problem.UNKNOWN_KEY, value=shown(assignment.key), nearest=closest)
    if assignment.key in seen:
        raise FaultError(Problem.SET_TWICE)
    seen.add(assignment.key)
    return _within(folder, read(assignment.value))


def read_config(path: Path) -> Reading:
    values: dict[str, Any] = {}
    seen: set[str] = set()
    faults = []
    for assignment in read_assignments(path):
        if isinstance(assignment, Fault):
            faults.append(assignment)
            continue
        try:
            values[assignment.key] = _value(assignment, seen, path.absolute().parent)
        except* FaultError as group:
            found = (error.fault for error in group.exceptions if isinstance(error, FaultError))
            faults += (replace(fault, key=assignment.key, line=assignment.line) for fault in found)
    return Reading(values, tuple(faults))


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    if isinstance(value, OpeningHours):
        return [period.text for period in value.periods]
    return str(value or "") if value is None or isinstance(value, Path) else value


def config_lines(config: KioskConfig) -> Iterator[str]:
    """A kiosk file that gives these settings, wherever it is kept."""
    settings = {key: getattr(config, key) for key in READERS} | dict(config.in_languages)
    for key, value in settings.items():
        if key != "pin" or config.pin:
            name = key if re.fullmatch(r"\w+", key, re.ASCII) else json.dumps(key)
            yield f"{name} = {json.dumps(_plain(value), ensure_ascii=False)}"
