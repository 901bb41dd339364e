"""Settings as JSON values, a row each, so that a bad one costs only itself."""

from game.store.engine.database import Database
from game.store.engine.shelf import Shelf
from game.store.games.owners import owned

SETTINGS = Shelf[tuple[int, str, object]](
    "settings", key=lambda setting: owned(setting[0], setting[1]), load=tuple, dump=list
)


class StoredSettings:
    """Those of one player, or of the machine."""

    def __init__(self, database: Database, owner: int) -> None:
        self._database, self._owner = database, owner

    def load(self) -> dict[str, object]:
        stored = self._database.read(SETTINGS.all, owned(self._owner))
        return {key: value for _, key, value in stored}

    def put(self, key: str, value: object) -> None:
        # Not flushed: dragging a slider changes a setting many times a second.
        setting = (self._owner, key, value)
        self._database.write_unflushed(SETTINGS.key(setting), SETTINGS.put, setting)
