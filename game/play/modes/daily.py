"""One Classic code for each date, with one go at it and no hints."""

from dataclasses import dataclass, replace
from datetime import date

from game.play.modes.classic import Classic
from game.play.modes.mode import Lobby, Opening, Status
from game.play.modes.round_mode import RoundMode
from game.play.profile import Profile
from game.play.records.standing import Standing, Unplaced
from game.play.safes.daily_safes import DailySafes
from game.rules.daily import daily_code
from game.rules.records import DayState, Record
from game.rules.refusal import Reason, RefusalError
from game.rules.round import Kind, Round, daily_save_key
from game.rules.variant import CLASSIC
from game.store.games.rounds import statistics


@dataclass(frozen=True)
class Today(Status):
    day: date
    state: DayState
    safe: DayState
    streak: int
    """The longer of the code's and the safe's."""


class Daily(RoundMode):
    name = "daily"
    variant = CLASSIC
    practice = False
    dated = True

    def round_of(self, profile: Profile, day: date) -> Round:
        """A date's unfinished go; else today's go, or practice on an earlier date."""
        kind = Kind.NORMAL if day == profile.today() else Kind.PRACTICE
        saved = profile.store.games(Round).saved(daily_save_key(day))
        return saved or replace(self.deal(profile, kind, daily_code(day)), daily=day)

    def open_day(self, profile: Profile, day: date) -> Opening:
        """A date's one go, or its result; for an earlier date that was missed, practice."""
        today, state = profile.today(), profile.store.dailies.state(day)
        if record := profile.store.dailies.result(day):
            return record
        if day > today and state is not DayState.PLAYING:
            raise RefusalError(Reason.DAY_NOT_COME)
        if day == today and state not in (DayState.OPEN, DayState.PLAYING):
            raise RefusalError(Reason.DAY_SPENT)
        return self.resume(profile, self.round_of(profile, day))

    def open(self, profile: Profile) -> Opening:
        return self.open_day(profile, profile.today())

    def choose(self, profile: Profile) -> Opening:
        """Its card is the daily safe's too."""
        return Lobby(self.name)

    def status(self, profile: Profile) -> Status:
        today, dailies = profile.today(), profile.store.dailies
        safes = DailySafes(profile)
        streak = max(dailies.streaks(today).current, safes.streaks().current)
        if profile.offer.visits:
            streak = 0
        return Today(today, dailies.state(today), safes.states([today])[today], streak)

    def is_due(self, profile: Profile) -> bool:
        """It has one go and no hints, so it waits until its code's kind has been cracked."""
        rounds = profile.store.games(Round)
        ready = any(statistics(rounds, mode).cracked for mode in (self.name, Classic.name))
        return ready and profile.store.dailies.state(profile.today()) is DayState.OPEN

    def standing(self, profile: Profile, record: Record[Round]) -> Standing:
        if record.game.is_daily_go:
            if profile.offer.visits:  # Nobody comes back to a kiosk as the same player.
                return Unplaced.UNRANKED
            return profile.store.dailies.streaks(profile.today())
        return super().standing(profile, record)

    @property
    def successor(self) -> RoundMode:
        return Classic()

    def after(self, profile: Profile, game: Round) -> Opening:
        return self.successor.open(profile)
