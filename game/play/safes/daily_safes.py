"""A player's daily safes: today's one go, earlier dates, and the streak."""

from collections.abc import Iterable
from datetime import date

from game.play.profile import Service
from game.play.safes.attempts import take_up
from game.play.safes.daily import daily_safe
from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt
from game.rules.daily import Streaks, streaks
from game.rules.records import DayState, Record
from game.rules.refusal import Reason, RefusalError
from game.store.games.safes import daily_stars, days_on_time


class DailySafes(Service):
    def stars(self) -> dict[date, int]:
        """The best of each date that has been finished: 0 if it was only given up."""
        return daily_stars(self._profile.store.games(Attempt))

    def locks(self, day: date) -> tuple[str, ...]:
        return daily_safe(day).locks

    def states(self, days: Iterable[date]) -> dict[date, DayState]:
        states = {
            day: DayState.CRACKED if n else DayState.FAILED for day, n in self.stars().items()
        }
        for attempt in self._profile.store.games(Attempt).unfinished():
            if attempt.daily:
                states[attempt.daily] = DayState.PLAYING
        return {day: states.get(day, DayState.OPEN) for day in days}

    def streaks(self) -> Streaks:
        today = self._profile.today()
        cracked = days_on_time(self._profile.store.games(Attempt))
        return streaks(cracked, today, decided=today in self.stars())

    def streak_of(self, attempt: Attempt) -> int:
        """The days in a row that end with this attempt, if it is today's. A visitor has none."""
        todays = attempt.on_time and attempt.daily == self._profile.today()
        return self.streaks().current if todays and not self._profile.offer.visits else 0

    def open(self, day: date) -> SafeSession | Record[Attempt]:
        """Today's has one go, and then shows its result. Earlier ones can be tried at will."""
        profile, stored = self._profile, self._profile.store.games(Attempt)
        if not stored.saved(day.isoformat()):
            if day > profile.today():
                raise RefusalError(Reason.DAY_NOT_COME)
            if day == profile.today() and (finished := stored.page(0, 1, day.isoformat())):
                return finished[0]
        return SafeSession(profile, take_up(profile, daily_safe(day), daily=day))
