"""A safe being worked on."""

from dataclasses import dataclass, replace
from datetime import date

from game.play.hints import Hint, SafeHints, Unlock, WrongMark
from game.play.profile import Profile
from game.play.session import Session
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.locks import last_try
from game.rules.plaque import Plaque
from game.rules.variant import Code, Variant
from game.solver.reasoning import tries
from game.solver.reasoning.misfit import Misfit, misfit
from game.solver.reasoning.steps import Step
from game.solver.search import Search


@dataclass(frozen=True)
class SafeView:
    """All that the player may know of a safe, which leaves out its answer."""

    variant: Variant
    rows: tuple[Row, ...]
    draft: Draft
    door: int | None
    level: int | None
    worth: int
    begun: bool
    locks: tuple[str, ...]
    plaque: Plaque | None
    codes: tuple[Code, ...]
    """Those that a last try must tell apart, on a door that lists them."""
    trying: bool
    """The next check is the last try, and not an answer."""
    daily: date | None


class SafeSession(Session):
    def __init__(self, profile: Profile, attempt: Attempt) -> None:
        self._profile, self._attempt, self.mode = profile, attempt, attempt.mode
        self._hints = SafeHints(attempt.safe)

    @property
    def view(self) -> SafeView:
        attempt, safe = self._attempt, self._attempt.safe
        draft = attempt.draft
        begun = bool(
            draft.symbols or draft.noted or attempt.answers or attempt.tries or attempt.hints
        )
        return SafeView(
            safe.variant,
            attempt.rows,
            draft,
            attempt.door,
            attempt.level,
            attempt.worth,
            begun,
            locks=safe.locks,
            plaque=safe.plaque,
            codes=tuple(last_try.codes(safe.evidence)) if safe.lists_codes else (),
            trying=attempt.trying,
            daily=attempt.daily,
        )

    @property
    def begun(self) -> bool:
        return self.view.begun

    def _keep(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.result = self._profile.save(attempt)

    def edit(self, draft: Draft) -> None:
        self._keep(self._attempt.with_draft(draft))

    def check(self) -> Misfit | Step | None:
        """What a wrong answer contradicts, or the codes that a bad last try leaves."""
        trying, code = self._attempt.trying, self._attempt.draft.code()
        self._keep(self._attempt.check())
        evidence = replace(self._attempt.safe.evidence, rows=self._attempt.rows)
        if trying:
            return tries.trying(evidence, code) if self._attempt.trying else None
        return misfit(evidence, code)

    def hint(self) -> Search[Hint]:
        """Finding it costs nothing, until it is taken."""
        attempt = self._attempt
        return self._hints.next(attempt.draft, attempt.tried, attempt.charged)

    def _with(self, hint: Hint) -> Attempt:
        """A step costs one hint, however often it is shown and however much of it is read."""
        match hint:
            case Unlock():
                return self._attempt.with_hint(hint.name, hint.key.rule.value)
            case WrongMark():
                return self._attempt.with_hint(hint.name, "")
        return self._attempt

    def costs(self, hint: Hint) -> bool:
        """Whether taking it would lose a star."""
        return self._with(hint).worth < self._attempt.worth

    def take(self, hint: Hint) -> None:
        self._hints.take(hint)
        self._keep(self._with(hint))

    def give_up(self) -> None:
        self._keep(self._attempt.give_up())
