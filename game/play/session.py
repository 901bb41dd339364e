"""What every game in progress can do. Pause, launch, Saved games and the kiosk know no more."""

from abc import ABC, abstractmethod
from typing import Any

from game.rules.records import Record


class Session(ABC):
    """It takes a player's moves and saves them. Each kind of game adds its own moves."""

    mode: str
    """The name of the mode that it belongs to."""
    result: Record[Any] | None = None
    """Set once the game is over and stored."""

    @property
    @abstractmethod
    def view(self) -> object:
        """All that the player may know, which leaves out every secret."""

    @property
    @abstractmethod
    def begun(self) -> bool:
        """Whether the player has done anything that is worth coming back to."""

    @property
    def clock_runs(self) -> bool:
        """If so, it reopens paused."""
        return False

    @property
    def can_give_up(self) -> bool:
        return True

    @property
    def at_stake(self) -> bool:
        """Whether giving up would lose anything, so that it must be confirmed."""
        return True

    def displaced(self) -> "Session | None":
        """The unfinished game that playing this one would end."""
        return None

    def tick(self, steps: int) -> None:  # noqa: B027
        """Credit playing time, and get on with any work in the background."""

    def save(self) -> None:  # noqa: B027
        """Store whatever its moves have not stored already."""

    @abstractmethod
    def give_up(self) -> None:
        """End it for good. With nothing to show for it, it is dropped and has no `result`."""
