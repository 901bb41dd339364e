"""Rush: three minutes, and one fresh safe after another."""

from dataclasses import dataclass

from game.play.modes.mode import Mode, Opening, Status, Summary
from game.play.profile import Profile
from game.play.rush.session import RushSession
from game.rules.records import HighScore, Period

RECENT_RUNS = 10


@dataclass(frozen=True)
class BestRun(Status):
    score: int
    unfinished: bool


@dataclass(frozen=True)
class RushSummary(Summary):
    """`recent` has the scores of the latest runs, oldest first."""

    played: int
    best: int
    average: int
    recent: tuple[int, ...]


class RushMode(Mode):
    name = "rush"
    ranks = True

    def open(self, profile: Profile) -> Opening:
        return RushSession(profile)

    def status(self, profile: Profile) -> Status:
        runs = profile.store.runs
        return BestRun(runs.best(), runs.unfinished() is not None)

    def summary(self, profile: Profile) -> Summary:
        runs = profile.store.runs
        scores = runs.scores()
        played, points = sum(scores.values()), sum(score * n for score, n in scores.items())
        recent = tuple(record.run.score for record in reversed(runs.latest(RECENT_RUNS)))
        return RushSummary(played, runs.best(), round(points / max(1, played)), recent)

    def high_scores(self, profile: Profile, period: Period) -> list[HighScore]:
        top = profile.disk.runs.top(period, profile.today())
        return [HighScore(record.run.id, record.player, record.run.score) for record in top]

    def remove_score(self, profile: Profile, score: HighScore) -> None:
        profile.disk.runs.amend(score.id, removed=True)
