"""Looking back at finished games."""

from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from game.play.modes import MODES, menu_modes, mode_named
from game.play.modes.mode import Mode, Summary
from game.play.modes.round_mode import RoundMode
from game.play.players import Players
from game.play.profile import Service
from game.play.records.code_table import Go, code_table
from game.play.records.standing import Standing
from game.rules.daily import Streaks
from game.rules.records import DayState, G, HighScore, Period, Record
from game.rules.round import Round
from game.store.games.game_store import GameStore


class Table(NamedTuple):
    mode: Mode
    name: str


class RecordBook(Service):
    """High scores are the whole machine's; all else is this player's alone."""

    @property
    def tables(self) -> list[Table]:
        """The high scores of the modes on offer."""
        modes = [mode for name in self._profile.offer.modes if (mode := menu_modes()[name]).ranks]
        return [Table(mode, name) for mode in modes for name in mode.tables(self._profile)]

    @property
    def listed_modes(self) -> list[Mode]:
        """Those on offer that have a history."""
        offer = self._profile.offer
        return [mode for mode in MODES if mode.listed is not None and mode.is_offered(offer)]

    @property
    def dated_mode(self) -> Mode | None:
        """The one that the calendar shows."""
        modes = self.listed_modes
        return next((mode for mode in modes if isinstance(mode, RoundMode) and mode.dated), None)

    @property
    def lasts(self) -> bool:
        """A visitor's games are forgotten too soon to add up to statistics or a streak."""
        return not self._profile.offer.visits

    def standing(self, record: Record[Any]) -> Standing:
        return mode_named(record.game.mode).standing(self._profile, record)

    def sign(self, record: Record[G], name: str) -> Record[G]:
        """Put a name on a result, and on the results to come, unless they may be another's."""
        profile = self._profile
        passed_round = isinstance(record.game, Round) and record.game.given
        if not (profile.offer.visits or passed_round or Players(profile).several):
            profile.change(name=name)
        profile.store.games(type(record.game)).amend(record.game.id, player=name)
        return replace(record, player=name)

    def code_table(self, record: Record[Round]) -> list[Go]:
        return code_table(self._profile.disk.leaderboard.on_same_code(record))

    def high_scores(self, table: Table, period: Period) -> list[HighScore]:
        """Where results are not signed, every player's name is empty."""
        scores = self._profile.disk.leaderboard.top(table.name, period, self._profile.today())
        named = self._profile.offer.naming is not None
        return scores if named else [replace(score, player="") for score in scores]

    def _history(self, mode: Mode | None) -> tuple[GameStore[Any], str]:
        """With no mode, it is that of all the rounds."""
        games = self._profile.store.games(mode.game_type if mode else Round)
        return games, (mode and mode.listed) or ""

    def count(self, mode: Mode | None) -> int:
        games, among = self._history(mode)
        return games.count(among)

    def page(self, mode: Mode | None, offset: int, limit: int) -> list[Record[Any]]:
        games, among = self._history(mode)
        return games.page(offset, limit, among)

    def summaries(self) -> dict[str, Summary]:
        """By name, for the modes on offer that keep statistics."""
        modes = (menu_modes()[name] for name in self._profile.offer.modes)
        return {mode.name: found for mode in modes if (found := mode.summary(self._profile))}

    def month(self, year: int, month: int) -> dict[date, DayState]:
        return self._profile.store.dailies.month(year, month)

    def streaks(self) -> Streaks:
        return self._profile.store.dailies.streaks(self._profile.today())
