"""A Rush in progress. Its next safes are made ahead, so that it never waits for one."""

import random
from dataclasses import dataclass, replace

from game.play.profile import Profile
from game.play.session import Session
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.round import STEPS_PER_SECOND
from game.rules.rush import Answer, Run, Tier, scheduled
from game.rules.safe import Safe
from game.solver import search
from game.solver.reasoning.reasoner import first_proof
from game.solver.safes import make_safe
from game.solver.search import Search
from game.store.games.runs import scores
from game.system.jobs import Worker


def _effort(safe: Safe) -> Search[tuple[int, int]]:
    """A row with no pins is a way in for anyone. After that, steps and hollow pins count."""
    steps = yield from first_proof(safe.evidence)
    hollow = sum(row.clue.misplaced for row in safe.rows)
    return all(row.clue.total for row in safe.rows), len(steps) + hollow


def _make(tier: Tier, seen: set[Safe], rng: random.Random) -> Search[Safe]:
    efforts: dict[Safe, tuple[int, int]] = {}
    for _ in range(tier.plainest_of):
        safe = yield from make_safe(tier.variant, tier.grade, rng)
        efforts[safe] = yield from _effort(safe)
    return min(efforts, key=lambda safe: (safe in seen, efforts[safe]))


@dataclass(frozen=True)
class RushView:
    """All that the player may know of a run, which leaves out the answer."""

    rows: tuple[Row, ...]
    draft: Draft
    started: bool
    seconds: int
    seconds_left: int
    score: int
    streak: int
    combo: int
    worth: int


class RushSession(Session):
    mode = Run.mode

    def __init__(self, profile: Profile) -> None:
        self._profile, self._worker = profile, Worker()
        self._ahead: dict[Tier, Safe] = {}
        self.run = self._saved = profile.store.games(Run).saved(Run.mode) or self._new_run()
        if not self.begun:
            self._worker.start(_make(scheduled(0), set(), profile.rng), self._deal_first)

    @property
    def is_first(self) -> bool:
        """Whether this player has yet to score in a Rush."""
        return not any(scores(self._profile.store.games(Run)))

    @property
    def begun(self) -> bool:
        return self.run.steps > 0

    @property
    def clock_runs(self) -> bool:
        return self.begun

    @property
    def can_give_up(self) -> bool:
        return self.begun

    def _new_run(self) -> Run:
        profile, tier = self._profile, scheduled(0)
        safe = search.run(make_safe(tier.variant, tier.grade, profile.rng))
        return Run(
            profile.new_id(),
            profile.today(),
            safe,
            Draft.empty(safe.variant),
            long=profile.settings.long_rush,
        )

    def _deal_first(self, safe: Safe) -> None:
        """The plainest takes a while to find, which the countdown hides."""
        if not (self.begun or self.run.draft.symbols):
            self.run = replace(self.run, safe=safe)

    @property
    def view(self) -> RushView:
        run = self.run
        return RushView(
            run.safe.rows,
            run.draft,
            run.steps > 0,
            run.seconds,
            run.seconds_left,
            run.score,
            run.streak,
            run.combo,
            run.worth,
        )

    def _stock(self) -> Search[None]:
        """Make the safe that follows a miss, and the one that follows a success."""
        run = self.run
        seen = {run.safe, *(answer.safe for answer in run.answers)}
        for tier in (scheduled(run.opened), scheduled(run.opened + 1)):
            if tier not in self._ahead:
                self._ahead[tier] = yield from _make(tier, seen, self._profile.rng)

    def tick(self, steps: int) -> None:
        if not self._worker.busy:
            self._worker.start(self._stock(), lambda _: None)
        self._worker.work()
        self.run = self.run.after(steps)
        if self.run.over or self.run.steps - self._saved.steps >= STEPS_PER_SECOND:
            self.save()

    def edit(self, draft: Draft) -> None:
        self.run = replace(self.run, draft=draft)

    def answer(self) -> Answer:
        answer = self.run.answer()
        self._worker.cancel()
        search.run(self._stock())  # It has nothing left to do, unless a script outruns it.
        following = self._ahead.pop(scheduled(self.run.opened + answer.opened))
        self.run = self.run.answered(following)
        self.save()
        return answer

    def give_up(self) -> None:
        self.run = replace(self.run, gave_up=True)
        self.save()

    def save(self) -> None:
        run = self.run
        if self.result or not run.steps or run is self._saved:
            return
        self._saved = run
        self.result = self._profile.save(run)
