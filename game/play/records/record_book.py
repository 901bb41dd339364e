"""Looking back at finished games."""

from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from game.play.modes import MODES, menu_modes, mode_named
from game.play.modes.mode import Mode, Summary
from game.play.players import Players
from game.play.profile import Service
from game.play.records.code_table import Go, code_table
from game.play.records.standing import Standing
from game.rules.daily import Streaks
from game.rules.records import DayState, G, HighScore, Period, Record
from game.rules.round import Round


class Table(NamedTuple):
    mode: Mode
    name: str


class History(NamedTuple):
    """A mode's finished games, or `with_kin` those of every mode of its game type."""

    mode: Mode
    with_kin: bool = False

    @property
    def among(self) -> str:
        return "" if self.with_kin else self.mode.listed or ""


class RecordBook(Service):
    """High scores are the whole machine's; all else is this player's alone."""

    @property
    def tables(self) -> list[Table]:
        """The high scores of the modes on offer."""
        modes = [mode for name in self._profile.offer.modes if (mode := menu_modes()[name]).ranks]
        return [Table(mode, name) for mode in modes for name in mode.tables(self._profile)]

    @property
    def histories(self) -> list[History]:
        """One for each game type that modes share, then one for each mode on offer that has one."""
        offer, shared = self._profile.offer, {m.game_type: m for m in MODES if m.listed}
        own = [History(m) for m in MODES if m.listed is not None and m.is_offered(offer)]
        return [*(History(mode, with_kin=True) for mode in shared.values()), *own]

    @property
    def dated_mode(self) -> Mode | None:
        """The one that the calendar shows."""
        return next((m for m in MODES if m.dated and m.is_offered(self._profile.offer)), None)

    @property
    def lasts(self) -> bool:
        """A visitor's games are forgotten too soon to add up to statistics or a streak."""
        return not self._profile.offer.visits

    def standing(self, record: Record[Any]) -> Standing:
        return mode_named(record.game.mode).standing(self._profile, record)

    def sign(self, record: Record[G], name: str) -> Record[G]:
        """Put a name on a result, and on the results to come, unless they may be another's."""
        profile = self._profile
        guest = mode_named(record.game.mode).may_be_a_guests(record.game)
        if not (profile.offer.visits or guest or Players(profile).several):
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

    def count(self, history: History) -> int:
        return self._profile.store.games(history.mode.game_type).count(history.among)

    def page(self, history: History, offset: int, limit: int) -> list[Record[Any]]:
        return self._profile.store.games(history.mode.game_type).page(offset, limit, history.among)

    def summaries(self) -> dict[str, Summary]:
        """By name, for the modes on offer that keep statistics."""
        modes = (menu_modes()[name] for name in self._profile.offer.modes)
        return {mode.name: found for mode in modes if (found := mode.summary(self._profile))}

    def month(self, year: int, month: int) -> dict[date, DayState]:
        return self._profile.store.dailies.month(year, month)

    def streaks(self) -> Streaks:
        return self._profile.store.dailies.streaks(self._profile.today())
