"""What this machine offers its players. The defaults are a desktop's; a kiosk makes its own."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.play.settings import NAME_LENGTH, Settings
from game.rules.records import Period
from game.rules.refusal import Reason, RefusalError


def _require_name(name: str) -> None:
    if not name:
        raise RefusalError(Reason.NAME_EMPTY)


@dataclass(frozen=True)
class Naming:
    """How results are signed. `check` refuses a name that will not do."""

    initials: bool = False
    length: int = NAME_LENGTH
    check: Callable[[str], None] = _require_name


@dataclass(frozen=True)
class Offer:
    modes: tuple[str, ...]
    extras: bool = True
    """Free play is on the menu."""
    naming: Naming | None = field(default_factory=Naming)
    visits: bool = False
    """Players come and go: nothing waits for them, and they leave rather than quit."""
    own_machine: bool = True
    """The player may use its clipboard, and change its window, volume and keys."""
    automatic_clues: bool = False
    """What a new match starts with."""
    first_period: Period = Period.ALL
    """The high scores that are shown first."""
    volume: int = 100
    attract_sound: bool = False
    defaults: Settings = field(default_factory=Settings)
