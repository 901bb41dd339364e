"""A one-player game in progress."""

from game.play.profile import Profile
from game.rules.draft import Draft
from game.rules.records import Record
from game.rules.refusal import Reason, RefusalError
from game.rules.round import STEPS_PER_SECOND, Round

_AUTOSAVE_STEPS = 3 * STEPS_PER_SECOND


class Session:
    """`record` is set once the game is finished and stored."""

    def __init__(self, profile: Profile, game: Round) -> None:
        self._profile = profile
        self.round = self._saved = game
        self.record: Record | None = None
        self._dropped = False

    def _keep(self, game: Round) -> None:
        # The store has the last word: another running copy may be further on in this game.
        if not game.over:
            game = self._profile.store.saves.put(game)
        if game.over:
            self.record = self._profile.finish(game)
            game = self.record.round
        self.round = self._saved = game

    def save(self) -> None:
        if self.round.started and self.round != self._saved and not self._dropped:
            self._keep(self.round)

    def tick(self, steps: int) -> None:
        self.round = self.round.after(steps)
        if self.round.steps - self._saved.steps >= _AUTOSAVE_STEPS:
            self.save()

    def edit(self, draft: Draft) -> None:
        self.round = self.round.with_draft(draft)

    def check(self) -> None:
        self._keep(self.round.check())

    def undo(self) -> None:
        self._keep(self.round.undo())

    def take_hint(self) -> None:
        if self.round.is_daily_go:
            raise RefusalError(Reason.NO_HINTS)
        self._keep(self.round.with_hint())

    def give_up(self) -> None:
        """Before the first check there is nothing to show or record, so the game is dropped."""
        if self.round.guesses:
            self._keep(self.round.give_up())
        elif not self.round.is_daily_go:
            self._profile.store.saves.discard(self.round)
            self._dropped = True
