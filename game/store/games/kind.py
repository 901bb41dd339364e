"""What a kind of game declares. Its saves, records, rankings and repairs follow from that."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Generic

from game.rules.records import G, Period, Record
from game.store.engine.rows import Rows
from game.store.engine.shelf import Shelf, Totals
from game.store.games import figures, seasons
from game.store.games.owners import NOBODY, owned

_OPTIONAL = ("skill", "removed", "season")
_NO_MOVE = ("draft", "drafts", "steps")


@dataclass(frozen=True)
class Ranked:
    """A game's line in a `table` of high scores.

    Equal points go to the lowest `tie_breaks`, then to the earlier game.
    """

    table: str
    points: int
    tie_breaks: tuple[int, ...] = ()
    guesses: int | None = None
    seconds: int | None = None


@dataclass(frozen=True)
class Save(Generic[G]):
    """`at` is when it was last played, in seconds, which orders the saves of different kinds."""

    owner: int
    game: G
    at: float = 0


class GameKind(ABC, Generic[G]):
    game_type: type[G]
    name: str
    """That of its shelves. It never changes once released."""

    def __init__(self) -> None:
        self.saves = Shelf[Save[G]](
            f"{self.name} saves",
            key=lambda save: owned(save.owner, self.slot(save.game)),
            load=lambda fields: Save(fields[0], self.load(fields[1]), *fields[2:]),
            dump=lambda save: [save.owner, self.dump(save.game), save.at],
            restored=lambda save: replace(save, game=self.restored(save.game)),
            implies=self._readmit,
        )
        self.records = Shelf[Record[G]](
            self.name,
            key=lambda record: record.game.id,
            load=self._load_record,
            dump=self._dump_record,
            series=lambda r: [owned(r.owner, name) for name in ("", *self.lists(r.game))],
            rankings=self._rankings,
            totals=self._totals,
            implies=self._readmit,
        )

    @abstractmethod
    def dump(self, game: G) -> object:
        """What JSON can hold, dates included."""

    @abstractmethod
    def load(self, fields: Any) -> G:
        """Raises if the game is not a legal one."""

    @abstractmethod
    def begun(self, game: G) -> bool:
        """Whether a move was made. A game that is abandoned before then leaves no trace."""

    @abstractmethod
    def given_up(self, game: G) -> G | None:
        """What is recorded of an abandoned game. With None, it is only counted."""

    def completed(self, game: G) -> bool:
        """Whether a finished game was played to its end, won or lost."""
        return not vars(game).get("gave_up")

    def slot(self, game: G) -> str:
        """Where it is kept while unfinished. A player has one game in each slot."""
        return game.mode

    def moves(self, game: G) -> object:
        """A save waits for the disk only if this has changed: not for the clock or a draft."""
        return {name: value for name, value in vars(game).items() if name not in _NO_MOVE}

    def restored(self, game: G) -> G:
        """What an unfinished game becomes in a backup, since its answer may be known later."""
        return game

    def ranked(self, game: G) -> Ranked | None:
        return None

    def puzzle(self, game: G) -> str | None:
        """The name that it shares with every game on the same code, if they can be compared."""
        return None

    def lists(self, game: G) -> Iterable[str]:
        """The lists of its player's finished games that it joins, beside that of them all."""
        return ()

    def totals(self, game: G) -> Totals:
        """What a finished game adds to its player's running totals."""
        return {}

    def admit(self, rows: Rows, owner: int, game: G) -> G:
        """Called whenever a game is stored, and again by a repair. Gives the game to store."""
        return game

    def spoils(self, game: G) -> Iterable[str]:
        """Other slots, whose games are abandoned because this one gives their answer away."""
        return ()

    def saved(self, rows: Rows, owner: int, slot: str) -> G | None:
        save = self.saves.get(rows, owned(owner, slot))
        return save.game if save and self._is_open(rows, save) else None

    def unfinished(self, rows: Rows, owner: int) -> list[Save[G]]:
        """The latest saved first."""
        saves = reversed(self.saves.all(rows, owned(owner)))
        return [save for save in saves if self._is_open(rows, save)]

    def owned_records(self, rows: Rows, owner: int) -> list[Record[G]]:
        return self.records.page(rows, 0, self.records.count(rows, owned(owner)), owned(owner))

    def _readmit(self, rows: Rows, stored: Save[G] | Record[G]) -> None:
        if stored.owner != NOBODY:
            self.admit(rows, stored.owner, stored.game)

    def _is_open(self, rows: Rows, save: Save[G]) -> bool:
        """A repair can bring back the save of a game that has since been finished."""
        return self.records.get(rows, save.game.id) is None

    def _dump_record(self, record: Record[G]) -> object:
        optional = {
            name: value for name in _OPTIONAL if (value := getattr(record, name)) is not None
        }
        return [self.dump(record.game), record.player, record.finished, record.owner, optional]

    def _load_record(self, fields: Any) -> Record[G]:
        game, player, finished, owner, optional = fields
        return Record(self.load(game), player, datetime.fromisoformat(finished), owner, **optional)

    def _rankings(self, record: Record[G]) -> dict[str, tuple[int, ...]]:
        return {} if record.removed else self._top_tens(record) | self._puzzle_list(record)

    def _puzzle_list(self, record: Record[G]) -> dict[str, tuple[int, ...]]:
        puzzle, latest_first = self.puzzle(record.game), (-int(record.finished.timestamp()),)
        return {seasons.puzzle_list(record.season, puzzle): latest_first} if puzzle else {}

    def _top_tens(self, record: Record[G]) -> dict[str, tuple[int, ...]]:
        ranked, at = self.ranked(record.game), record.finished
        if ranked is None:
            return {}
        names = [seasons.ranking(record.season, ranked.table, each, at.date()) for each in Period]
        order = (-ranked.points, *ranked.tie_breaks, int(at.timestamp()))
        return dict.fromkeys([*names, seasons.personal_ranking(record, ranked.table)], order)

    def _totals(self, record: Record[G]) -> Totals:
        game = record.game
        own = {(owned(record.owner, name), key): n for (name, key), n in self.totals(game).items()}
        return own | figures.play(game.day, game.mode, completed=self.completed(game))
