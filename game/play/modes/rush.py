"""Rush: three minutes, and one fresh safe after another."""

from dataclasses import dataclass

from game.play.modes.mode import Mode, Opening, Status, Summary
from game.play.profile import Profile
from game.play.rush.session import RushSession
from game.rules.rush import Run
from game.store.games.runs import scores

RECENT_RUNS = 10


@dataclass(frozen=True)
class BestRun(Status):
    score: int
    unfinished: bool
    long: bool


@dataclass(frozen=True)
class RushSummary(Summary):
    """`recent` has the scores of the latest runs, oldest first."""

    played: int
    best: int
    average: int
    recent: tuple[int, ...]


class RushMode(Mode):
    name = "rush"
    game_type = Run
    ranks = True

    def open(self, profile: Profile) -> Opening:
        return RushSession(profile)

    def resume(self, profile: Profile, game: Run) -> RushSession:
        return RushSession(profile)

    def status(self, profile: Profile) -> Status:
        runs = profile.store.games(Run)
        return BestRun(
            max(scores(runs), default=0), bool(runs.unfinished()), profile.settings.long_rush
        )

    def summary(self, profile: Profile) -> Summary:
        runs = profile.store.games(Run)
        counts = scores(runs)
        played, points = sum(counts.values()), sum(score * n for score, n in counts.items())
        recent = tuple(
            record.game.score
            for record in reversed(runs.page(0, RECENT_RUNS))
            if not record.game.long
        )
        return RushSummary(played, max(counts, default=0), round(points / max(1, played)), recent)
