"""What a finished Rush counts for, and putting a name to it."""

from dataclasses import replace

from game.play.profile import Service
from game.play.records.standing import Place, Unplaced
from game.rules.records import Period
from game.rules.rush import RunRecord


class RushRecords(Service):
    def standing(self, record: RunRecord) -> Place | Unplaced:
        profile = self._profile
        for period in reversed(Period):
            ids = [other.run.id for other in profile.disk.runs.top(period, profile.today())]
            if record.run.id in ids:
                return Place(ids.index(record.run.id) + 1, period, personal_best=False)
        return Unplaced.OUTSIDE_TOP_TEN if record.run.ranked else Unplaced.UNRANKED

    def sign(self, record: RunRecord, name: str) -> RunRecord:
        profile = self._profile
        if not profile.offer.visits:
            profile.change(name=name)
        profile.disk.runs.amend(record.run.id, player=name)
        return replace(record, player=name)
