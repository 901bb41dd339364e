"""A safe being worked on."""

from dataclasses import dataclass

from game.play.hints import Hint, Hints, Unlock, WrongMark
from game.play.profile import Profile
from game.play.session import Session
from game.rules.attempt import Attempt
from game.rules.draft import Draft
from game.rules.feedback import Row
from game.rules.variant import Variant
from game.solver.reasoning.grid import Fact
from game.solver.reasoning.misfit import Misfit, misfit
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


class SafeSession(Session):
    def __init__(self, profile: Profile, attempt: Attempt) -> None:
        self._profile, self._attempt, self.mode = profile, attempt, attempt.mode
        self._hints = Hints(attempt.safe.variant, attempt.safe.rows, advises=False)
        self._charged: set[tuple[Fact, ...]] = set()

    @property
    def view(self) -> SafeView:
        attempt, safe = self._attempt, self._attempt.safe
        draft = attempt.draft
        begun = bool(draft.symbols or draft.noted or attempt.answers or attempt.hints)
        return SafeView(
            safe.variant, safe.rows, draft, attempt.door, attempt.level, attempt.worth, begun
        )

    @property
    def begun(self) -> bool:
        return self.view.begun

    def _keep(self, attempt: Attempt) -> None:
        self._attempt = attempt
        self.result = self._profile.save(attempt)

    def edit(self, draft: Draft) -> None:
        self._keep(self._attempt.with_draft(draft))

    def check(self) -> Misfit | None:
        """The first row that the answer contradicts, if it is wrong."""
        self._keep(self._attempt.check())
        safe = self._attempt.safe
        return misfit(safe.variant, safe.rows, self._attempt.draft.slots)

    def hint(self) -> Search[Hint]:
        """A step costs one hint, however often it is shown and however much of it is read."""
        hint = yield from self._hints.next(self._attempt.draft)
        self._hints.take(hint, self._attempt.draft)
        match hint:
            case Unlock():
                self._charge(hint.key.facts, hint.key.rule.value)
            case WrongMark(mark):
                self._charge((mark,), "")
        return hint

    def _charge(self, about: tuple[Fact, ...], rule: str) -> None:
        if about not in self._charged and not self.result:
            self._charged.add(about)
            self._keep(self._attempt.with_hint(rule))

    def give_up(self) -> None:
        self._keep(self._attempt.give_up())
