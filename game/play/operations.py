"""What an operator can see of, and do to, the machine's records."""

from datetime import date

from game.play.profile import Service
from game.rules.records import Record


class Operations(Service):
    @property
    def saving(self) -> bool:
        return self._profile.disk.saving

    def plays_per_day(self, days: int) -> list[tuple[date, int]]:
        return self._profile.disk.records.plays_per_day(self._profile.today(), days)

    def remove_score(self, record: Record) -> None:
        self._profile.disk.rankings.remove(record.round.id)

    def reset_rankings(self) -> bool:
        return self._profile.disk.rankings.reset()
