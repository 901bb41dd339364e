"""When a visitor counts as gone."""

import math

from game.kiosk.config import KioskConfig


class IdleWatch:
    """Times are seconds on any steady clock. The watch starts at the first one it is given."""

    def __init__(self) -> None:
        self._touched = math.inf

    def touch(self, now: float) -> None:
        self._touched = now

    def seconds_left(self, config: KioskConfig, now: float, *, in_game: bool) -> int | None:
        """The countdown's figure: None before it begins, 0 once the reset is due."""
        # A clock that jumps back must not put the reset off by the size of the jump.
        self._touched = min(self._touched, now)
        patience = config.idle_game if in_game else config.idle_other
        overdue = now - self._touched - patience
        return None if overdue < 0 else max(0, math.ceil(config.countdown - overdue))
