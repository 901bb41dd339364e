"""What an operator can see of, and do to, the machine's records."""

from datetime import date, timedelta

from game.play.profile import Service
from game.rules.records import Record


class Operations(Service):
    @property
    def saving(self) -> bool:
        return self._profile.disk.saving

    def plays_per_day(self, days: int) -> list[tuple[date, int]]:
        span = [self._profile.today() - timedelta(back) for back in reversed(range(days))]
        figures = self._profile.disk.figures.between(span[0], span[-1])
        return [
            (day, sum(n for name, n in figures.get(day, {}).items() if name.startswith("plays:")))
            for day in span
        ]

    def remove_score(self, record: Record) -> None:
        self._profile.disk.rankings.remove(record.round.id)

    def reset_rankings(self) -> bool:
        return self._profile.disk.rankings.reset()
