"""A one-player game in progress."""

from dataclasses import dataclass

from game.play.hints import Hint, Hints
from game.play.profile import Profile
from game.play.reading import Reading, has_met, meet, read
from game.play.repeats import RepeatWarning
from game.play.session import Session
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.refusal import Reason, RefusalError
from game.rules.round import STEPS_PER_SECOND, Kind, Round
from game.rules.variant import Variant
from game.solver.search import Search

_AUTOSAVE_STEPS = 3 * STEPS_PER_SECOND


@dataclass(frozen=True)
class RoundView:
    """All that the player may know of a round, which leaves out its code.

    `seconds` is None with no clock on show, and `worth` with no score. `met` is whether the
    player knows its lock.
    """

    mode: str
    kind: Kind
    practice: bool
    variant: Variant
    rows: tuple[Row, ...]
    draft: Draft
    started: bool
    seconds: int | None
    worth: int | None
    rankable: bool
    hints: bool
    reading: Reading
    met: bool


class RoundSession(Session):
    """Screens read `view`, not `round`."""

    def __init__(self, profile: Profile, game: Round) -> None:
        self._profile, self.mode, self.day = profile, game.mode, game.daily or game.day
        self.round = self._saved = game
        self._dropped = False
        self._reading, self._met = read(game.positions), has_met(profile, game.variant)
        self._hints, self._repeats = Hints(self._reading.evidence), RepeatWarning()

    @property
    def view(self) -> RoundView:
        game = self.round
        return RoundView(
            game.mode,
            game.kind,
            game.practice,
            game.variant,
            game.rows,
            game.draft,
            game.started,
            None if game.kind is Kind.PRACTICE or game.variant.gentle else game.seconds,
            game.worth if game.scored else None,
            game.rankable,
            not game.is_daily_go,
            self._reading,
            self._met,
        )

    @property
    def begun(self) -> bool:
        return self.round.started or self.round.draft.noted

    @property
    def clock_runs(self) -> bool:
        return self.round.started and self.view.seconds is not None

    @property
    def can_give_up(self) -> bool:
        return self.at_stake or not self.round.is_daily_go

    @property
    def at_stake(self) -> bool:
        return bool(self.round.guesses)

    def displaced(self) -> Session | None:
        old = self._profile.store.games(Round).displaced_by(self.round)
        return RoundSession(self._profile, old) if old else None

    def _keep(self, game: Round) -> None:
        self.result = self._profile.save(game)
        if game.cracked:
            self._profile.change(offer_tutorial=False)
        self.round = self._saved = game
        self._reading = read(game.positions)

    def save(self) -> None:
        game = self.round
        if self.begun and game != self._saved and not self._dropped:
            self._keep(game)

    def tick(self, steps: int) -> None:
        self.round = self.round.after(steps)
        if self.round.steps - self._saved.steps >= _AUTOSAVE_STEPS:
            self.save()

    def edit(self, draft: Draft) -> None:
        self.round = self.round.with_draft(draft)

    def check(self) -> None:
        self._repeats.check(self.round.draft.code(), self.round.rows)
        meet(self._profile, self.round.variant)
        self._keep(self.round.check())

    def undo(self) -> None:
        self._keep(self.round.undo())

    def hint(self) -> Search[Hint]:
        """The next hint. Finding it costs nothing, until it is taken."""
        if not self.view.hints:
            raise RefusalError(Reason.NO_HINTS)
        if not (trusted := self._reading.lock.trusted(self._reading.evidence)):
            raise RefusalError(Reason.NO_HINTS_FOR_LOCK)
        if self._hints.evidence != trusted:
            self._hints = Hints(trusted)
        return self._hints.next(self.round.draft)

    def costs(self, hint: Hint) -> bool:
        """Whether taking it would lose the game its place in the rankings."""
        return self.round.rankable

    def take(self, hint: Hint) -> None:
        self._hints.take(hint, self.round.draft)
        self._keep(self.round.with_hint())

    def give_up(self) -> None:
        """Before the first check there is nothing to show or record, so the game is dropped."""
        if self.round.guesses:
            self._keep(self.round.give_up())
        elif self.can_give_up:
            self._profile.abandon(self.round)
            self._dropped = True
