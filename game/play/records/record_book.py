"""Looking back at finished games."""

from dataclasses import replace
from datetime import date
from typing import Any

from game.play.modes import MODES, menu_modes, round_modes
from game.play.modes.mode import Mode, Summary
from game.play.modes.round_mode import RoundMode
from game.play.profile import Service
from game.play.records.standing import Standing
from game.rules.daily import Streaks
from game.rules.match import Match
from game.rules.records import DayState, G, HighScore, Period, Record
from game.rules.round import Round


class RecordBook(Service):
    """High scores are the whole machine's; all else is this player's alone."""

    @property
    def ranked_modes(self) -> list[Mode]:
        return [mode for name in self._profile.offer.modes if (mode := menu_modes()[name]).ranks]

    @property
    def round_modes(self) -> list[RoundMode]:
        """Those whose games this player can have finished."""
        offer = self._profile.offer
        return [
            mode
            for mode in round_modes().values()
            if (mode.name in offer.modes if mode.on_menu else offer.extras)
        ]

    def standing(self, record: Record[Any]) -> Standing:
        mode = next(mode for mode in MODES if mode.name == record.game.mode)
        return mode.standing(self._profile, record)

    def sign(self, record: Record[G], name: str) -> Record[G]:
        """Put a name on a result, and on the results to come, unless they may be a stranger's."""
        profile = self._profile
        if not profile.offer.visits:
            profile.change(name=name)
        profile.store.games(type(record.game)).amend(record.game.id, player=name)
        return replace(record, player=name)

    def high_scores(self, mode: Mode, period: Period) -> list[HighScore]:
        """Where results are not signed, every player's name is empty."""
        scores = self._profile.disk.leaderboard.top(mode.name, period, self._profile.today())
        named = self._profile.offer.naming is not None
        return scores if named else [replace(score, player="") for score in scores]

    def count(self, mode: str | None) -> int:
        return self._profile.store.games(Round).count(mode or "")

    def page(self, mode: str | None, offset: int, limit: int) -> list[Record[Round]]:
        return self._profile.store.games(Round).page(offset, limit, mode or "")

    def match_count(self) -> int:
        return self._profile.store.games(Match).count()

    def match_page(self, offset: int, limit: int) -> list[Match]:
        return [record.game for record in self._profile.store.games(Match).page(offset, limit)]

    def summaries(self) -> dict[str, Summary]:
        """By name, for the modes on offer that keep statistics."""
        modes = (menu_modes()[name] for name in self._profile.offer.modes)
        return {mode.name: found for mode in modes if (found := mode.summary(self._profile))}

    def set_skill(self, round_id: str, skill: int | None) -> None:
        self._profile.store.games(Round).amend(round_id, skill=skill)

    def month(self, year: int, month: int) -> dict[date, DayState]:
        return self._profile.store.dailies.month(year, month)

    def streaks(self) -> Streaks:
        return self._profile.store.dailies.streaks(self._profile.today())
