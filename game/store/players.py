"""The people who share this machine."""

from collections import Counter
from dataclasses import replace

from game.rules.records import FIRST_NAME, Player
from game.rules.variant import SYMBOLS
from game.store.engine.database import Database
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf, Shelves
from game.store.games.kinds import KINDS
from game.store.games.owners import FIRST_PLAYER, NOBODY, owned
from game.store.games.spent_days import DAYS
from game.store.milestones import MILESTONES
from game.store.settings import SETTINGS

PLAYERS = Shelf[tuple[int, str]]("players", key=lambda seat: str(seat[0]), load=tuple, dump=list)
"""Each number that was ever given out, with its player's symbol, or none once they are removed."""
_OWN_SHELVES: Shelves = (SETTINGS, MILESTONES, DAYS, *(kind.saves for kind in KINDS.values()))


def _numbers(rows: Rows) -> dict[int, str]:
    """The first player needs no row. Nor does one whose row is lost, as they have settings."""
    owners = {FIRST_PLAYER, *(setting[0] for setting in SETTINGS.all(rows))} - {NOBODY}
    return dict.fromkeys(sorted(owners), SYMBOLS[0]) | dict(PLAYERS.all(rows))


def _name(rows: Rows, number: int) -> str:
    setting = SETTINGS.get(rows, owned(number, "name"))
    return str(setting[2]) if setting else FIRST_NAME


def _all(rows: Rows) -> list[Player]:
    found = [Player(n, _name(rows, n), symbol) for n, symbol in _numbers(rows).items() if symbol]
    # Damage can lose the rows of all those who are left.
    return found or [Player(FIRST_PLAYER, FIRST_NAME, SYMBOLS[0])]


def _add(rows: Rows, name: str) -> Player:
    used = Counter(player.symbol for player in _all(rows))
    player = Player(max(_numbers(rows)) + 1, name, min(SYMBOLS, key=used.__getitem__))
    PLAYERS.put(rows, (player.number, player.symbol))
    SETTINGS.put(rows, (player.number, "name", name))
    return player


def _rename(rows: Rows, number: int, name: str) -> None:
    old = _name(rows, number)
    SETTINGS.put(rows, (number, "name", name))
    for kind in KINDS.values():
        for record in kind.owned_records(rows, number):
            if record.player == old:
                kind.records.put(rows, replace(record, player=name))


def _remove(rows: Rows, number: int) -> None:
    PLAYERS.put(rows, (number, ""))
    for shelf in _OWN_SHELVES:
        shelf.delete(rows, *(shelf.key(thing) for thing in shelf.all(rows, owned(number))))
    for kind in KINDS.values():
        kind.records.delete(rows, *(record.game.id for record in kind.owned_records(rows, number)))


class StoredPlayers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Player]:
        """In the order in which they were added. There is always one."""
        return self._database.read(_all)

    def named(self, name: str) -> Player | None:
        return next((each for each in self.all() if each.name.casefold() == name.casefold()), None)

    def add(self, name: str) -> Player:
        return self._database.write(_add, name)

    def rename(self, player: Player, name: str) -> None:
        """Their results are signed afresh, but for those that bear somebody else's name."""
        self._database.write(_rename, player.number, name)

    def remove(self, player: Player) -> bool:
        """Delete all that is theirs, but only after a backup has been made."""
        if self._database.backup() is None:
            return False
        self._database.write(_remove, player.number)
        return True
