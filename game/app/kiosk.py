"""Looks after a kiosk: the idle reset, and the way in for its operator."""

from collections.abc import Callable

from game.kiosk.config import LONGEST_PIN, KioskConfig
from game.kiosk.idle import IdleWatch
from game.kiosk.lock import PinLock
from game.scenes import routes
from game.scenes.shell import Shell
from game.text.refusals import DeclinedError


def _is_operators(route: routes.Route) -> bool:
    asks_pin = isinstance(route, routes.TextEntry) and route.field.masked
    return asks_pin or isinstance(route, routes.Operator)


class KioskControl:
    def __init__(self, shell: Shell, config: KioskConfig, end_visit: Callable[[], None]) -> None:
        self._nav, self._clock, self._end_visit = shell.nav, shell.clock, end_visit
        self._idle = IdleWatch(config)
        self._lock = PinLock(config.pin) if config.pin else None
        self._in_game = False

    def touch(self) -> None:
        self._idle.touch(self._clock.now)

    def _seconds_left(self) -> int | None:
        return self._idle.seconds_left(self._clock.now, in_game=self._in_game)

    def tick(self) -> None:
        nav = self._nav
        if isinstance(nav.top.route, routes.Attract):
            self.touch()
            return
        asking = isinstance(nav.top.route, routes.StillPlaying)
        if not asking:
            self._in_game = any(scene.in_game for scene in nav.stack)
        left = self._seconds_left()
        if left == 0:
            self._end_visit()
        elif left and not asking:
            nav.go(routes.StillPlaying(lambda: self._seconds_left() or 0))
        elif not left and asking:
            nav.back()

    def ask_for_pin(self) -> None:
        """Without a PIN in the settings there is no panel, and the gesture does nothing."""
        lock = self._lock
        inside = any(_is_operators(scene.route) for scene in self._nav.stack)
        if lock is None or inside:
            return

        def check(text: str) -> None:
            if wait := lock.wait(self._clock.now):
                raise DeclinedError(f"Wait {wait} s before the next try.")
            if not lock.attempt(text, self._clock.now):
                raise DeclinedError("That is not the PIN.")

        field = routes.Field(
            "Operator", "Enter the PIN.", "1234567890", LONGEST_PIN, check, masked=True
        )
        self._nav.go(routes.TextEntry(field, lambda _: self._nav.go(routes.Operator())))
