"""Things that happen to a player once, such as taking a lesson."""

from game.store.engine.database import Database
from game.store.engine.shelf import Shelf
from game.store.games.owners import owned

MILESTONES = Shelf[tuple[int, str]](
    "marks", key=lambda reached: owned(*reached), load=tuple, dump=list
)


class Milestones:
    def __init__(self, database: Database, owner: int) -> None:
        self._database, self._owner = database, owner

    def has(self, name: str) -> bool:
        return self._database.read(MILESTONES.get, owned(self._owner, name)) is not None

    def add(self, name: str) -> None:
        self._database.write(MILESTONES.put, (self._owner, name))
