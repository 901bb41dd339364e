"""Unfinished rounds, one to a save key."""

from datetime import datetime

from game.rules.round import Round
from game.store import merging
from game.store.database import Database
from game.store.round_shelves import SAVES


class Saves:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._flushed: object = None

    def get(self, key: str) -> Round | None:
        return self._database.read(lambda rows: merging.unfinished(rows, SAVES.get(rows, key)))

    def unfinished(self) -> list[Round]:
        """The latest saved first."""
        return self._database.read(
            lambda rows: [save for save in SAVES.all(rows)[::-1] if merging.unfinished(rows, save)]
        )

    def put(self, round: Round) -> Round:
        """Save a round and return the one that now stands, which the caller must adopt.

        That is the argument itself, unless another copy of the game has got further or the
        date's Daily is spent. A round that loses its key is recorded as given up.
        """
        # A save of the clock and the draft alone is not worth waiting for the disk.
        progress = (round.id, round.guesses, round.hinted)
        write = self._database.write_lightly if progress == self._flushed else self._database.write
        self._flushed = progress
        return write(merging.save, round, datetime.now().astimezone())

    def discard(self, round: Round) -> None:
        """Drop a save unrecorded. A Daily go stays, as does one that another copy played on."""
        self._flushed = None
        self._database.write(merging.discard, round)
