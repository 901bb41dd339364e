"""Settings as JSON values, a row each, so that a bad one costs only itself."""

from game.store.database import Database
from game.store.shelf import Shelf

SETTINGS = Shelf[tuple[str, object]]("settings", key=lambda pair: pair[0], load=tuple, dump=list)


class StoredSettings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self) -> dict[str, object]:
        return dict(self._database.read(SETTINGS.all))

    def put(self, key: str, value: object) -> None:
        # Not flushed: dragging a slider changes a setting many times a second.
        self._database.write_lightly(SETTINGS.put, (key, value))
