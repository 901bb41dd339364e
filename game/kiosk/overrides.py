"""Settings changed in the operator's panel, which stand in front of the file's."""

from dataclasses import replace
from typing import Any

from game.kiosk.config import KioskConfig
from game.store.settings import StoredSettings

_KEY = "kiosk"
_WAITS = (15, 30, 45, 60, 90, 120, 180, 300, 600, 900, 1800, 3600)
STEPS = {
    "volume": tuple(range(0, 101, 10)),
    "idle_game": _WAITS,
    "idle_other": _WAITS,
    "countdown": (5, 10, 15, 20, 30, 45, 60),
}


class Overrides:
    """Each is stored beside the file's value that it hides: editing that value ends it."""

    def __init__(self, file: KioskConfig, store: StoredSettings) -> None:
        self.file, self._store = file, store
        stored = store.load().get(_KEY)
        self._values: dict[str, Any] = {
            key: value
            for key, steps in STEPS.items()
            for value in steps
            if isinstance(stored, dict) and stored.get(key) == [getattr(file, key), value]
        }
        if stored:
            self._save()

    @property
    def config(self) -> KioskConfig:
        return replace(self.file, **self._values)

    def step(self, key: str, by: int) -> bool:
        """Move a setting to its next higher or lower value. False if there is none."""
        now, file = getattr(self.config, key), getattr(self.file, key)
        beyond = [value for value in (*STEPS[key], file) if (value - now) * by > 0]
        if not beyond:
            return False
        self._values[key] = min(beyond, key=lambda value: abs(value - now))
        if self._values[key] == file:
            del self._values[key]
        self._save()
        return True

    def clear(self) -> None:
        self._values = {}
        self._save()

    def _save(self) -> None:
        pairs = {key: [getattr(self.file, key), value] for key, value in self._values.items()}
        self._store.put(_KEY, pairs)
