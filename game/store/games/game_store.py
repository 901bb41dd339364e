"""One player's games of one kind: the unfinished, the finished, and their totals."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, Generic

from game.rules.records import G, Record
from game.store.engine.database import Database
from game.store.engine.rows import Rows
from game.store.games import figures, seasons
from game.store.games.codec import plain_name
from game.store.games.kind import GameKind, Save
from game.store.games.owners import owned


@dataclass
class _Change(Generic[G]):
    """One transaction. Each game that ends in it is signed by `player`, and noted in `ended`."""

    rows: Rows
    kind: GameKind[G]
    owner: int
    player: str
    at: datetime
    ended: list[Record[G]] = field(default_factory=list)
    unrecorded: list[G] = field(default_factory=list)

    def save(self, game: G) -> None:
        kind = self.kind
        if kind.records.get(self.rows, game.id) is None:
            game = self._admit(game)
            old = kind.saved(self.rows, self.owner, kind.slot(game))
            if old and old.id != game.id:
                self.abandon(old)
            kind.saves.put_last(self.rows, Save(self.owner, game, self.at.timestamp()))

    def finish(self, game: G) -> None:
        record = self.kind.records.get(self.rows, game.id)
        if record is None:
            game = self._admit(game)
            self._drop_save(game)
            season = seasons.current(self.rows)
            record = Record(game, plain_name(self.player), self.at, self.owner, season=season)
            self.kind.records.put(self.rows, record)
        self.ended.append(record)

    def abandon(self, game: G) -> None:
        self._drop_save(game)
        if not self.kind.begun(game):
            return
        if given_up := self.kind.given_up(game):
            self.finish(given_up)
        else:
            self.unrecorded.append(game)

    def _admit(self, game: G) -> G:
        game = self.kind.admit(self.rows, self.owner, game)
        for slot in self.kind.spoils(game):
            if spoilt := self.kind.saved(self.rows, self.owner, slot):
                self.abandon(spoilt)
        return game

    def _drop_save(self, game: G) -> None:
        key = owned(self.owner, self.kind.slot(game))
        if (save := self.kind.saves.get(self.rows, key)) and save.game.id == game.id:
            self.kind.saves.delete(self.rows, key)


class GameStore(Generic[G]):
    """A visitor's games are in memory, and each is copied to the `archive` as it ends.

    `player` and `at` sign whatever game a call ends: a new one ends the one in its slot.
    """

    def __init__(
        self, database: Database, kind: GameKind[G], owner: int, archive: Database | None
    ) -> None:
        self._database, self._kind, self._owner, self._archive = database, kind, owner, archive
        self._flushed: object = None

    def save(self, game: G, player: str, at: datetime) -> None:
        moves = self._kind.moves(game)
        self._change(_Change.save, game, player, at, flush=moves != self._flushed)
        self._flushed = moves

    def finish(self, game: G, player: str, at: datetime) -> Record[G]:
        """A game's first finish is final."""
        return self._change(_Change.finish, game, player, at).ended[-1]

    def abandon(self, game: G, player: str, at: datetime) -> None:
        """End an unfinished game. If a move was made, it is recorded as given up."""
        self._change(_Change.abandon, game, player, at)

    def amend(self, game_id: str, **changes: Any) -> None:
        """Change what a record says about its game, such as who played it."""
        for database in filter(None, (self._database, self._archive)):
            database.write(self._kind.records.amend, game_id, **changes)

    def set_skill(self, game_id: str, skill: int | None) -> None:
        """It can be worked out again, so it is not worth waiting for the disk."""
        amend = self._kind.records.amend
        self._database.write_unflushed(f"skill {game_id}", amend, game_id, skill=skill)

    def saved(self, slot: str) -> G | None:
        return self._database.read(self._kind.saved, self._owner, slot)

    def displaced_by(self, game: G) -> G | None:
        """The game in its slot that saving it would record as given up."""
        old = self.saved(self._kind.slot(game))
        return old if old and old.id != game.id and self._kind.begun(old) else None

    def unfinished(self) -> list[G]:
        """The latest saved first."""
        return [save.game for save in self._database.read(self._kind.unfinished, self._owner)]

    def record(self, game_id: str) -> Record[G] | None:
        return self._database.read(self._kind.records.get, game_id)

    def count(self, among: str = "") -> int:
        """How many are finished: of all, or of one of the kind's lists."""
        return self._database.read(self._kind.records.count, owned(self._owner, among))

    def page(self, offset: int, limit: int, among: str = "") -> list[Record[G]]:
        """Newest first."""
        series = owned(self._owner, among)
        return self._database.read(self._kind.records.page, offset, limit, series)

    def totals(self, name: str) -> dict[str, int]:
        """One of the kind's running totals, by key."""
        return self._database.read(self._kind.records.total, owned(self._owner, name))

    def _change(
        self,
        step: Callable[[_Change[G], G], None],
        game: G,
        player: str,
        at: datetime,
        *,
        flush: bool = True,
    ) -> _Change[G]:
        def work(rows: Rows) -> _Change[G]:
            change = _Change(rows, self._kind, self._owner, player, at)
            step(change, game)
            return change

        self._flushed = None
        database = self._database
        change = database.write(work) if flush else database.write_unflushed(game.id, work)
        if self._archive and (change.ended or change.unrecorded):
            self._archive.write(self._copy, change.ended, change.unrecorded)
        return change

    def _copy(self, rows: Rows, records: list[Record[G]], unrecorded: list[G]) -> None:
        shelf = self._kind.records
        for record in records:
            if shelf.get(rows, record.game.id) is None:
                shelf.put(rows, replace(record, season=seasons.current(rows)))
        for game in unrecorded:
            figures.add(rows, game.day, {f"abandoned_{self._kind.name}": 1})
