"""A Heist as it is stored: its plan and its moves, from which all else follows."""

from dataclasses import dataclass, replace
from datetime import date
from typing import ClassVar, Self

from game.rules.draft import Draft
from game.rules.heist.doors import Plan
from game.rules.heist.progress import Act, Move, Progress, replay
from game.rules.refusal import Reason, RefusalError


def table_of(level: int) -> str:
    """Each alarm level has its own high scores."""
    return f"heist {level}"


@dataclass(frozen=True)
class Heist:
    """It has a `draft` while a door is being worked on. A `shared` one was begun from an ID."""

    mode: ClassVar[str] = "heist"

    id: str
    day: date
    plan: Plan
    moves: tuple[Move, ...] = ()
    draft: Draft | None = None
    shared: bool = False
    restored: bool = False
    gave_up: bool = False

    @property
    def progress(self) -> Progress:
        return replay(self.plan, self.moves)

    @property
    def over(self) -> bool:
        return self.gave_up or self.progress.over

    @property
    def fair(self) -> bool:
        """Whether its codes cannot have been seen before, so that it counts."""
        return not (self.shared or self.restored)

    @property
    def ranked(self) -> bool:
        return self.fair and self.progress.over and self.progress.score > 0

    def play(self, act: Act, text: str) -> Self:
        if self.gave_up:
            raise RefusalError(Reason.GAME_OVER)
        moved = replace(self, moves=(*self.moves, (act, text)))
        break_in, draft = moved.progress.at, self.draft
        if break_in is None:
            draft = None
        elif draft is None or draft.variant.lock != break_in.variant.lock:
            draft = Draft.empty(break_in.variant)
        elif act is Act.GUESS:
            draft = draft.next_row()
        else:  # A sack takes rows away, and leaves the notes.
            draft = replace(draft, variant=break_in.variant)
        return replace(moved, draft=draft)
