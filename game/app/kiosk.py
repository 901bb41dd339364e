"""Looks after a kiosk: its opening hours, its visits, and the way in for its operator."""

from collections.abc import Callable
from functools import partial

from game.kiosk.idle import IdleWatch
from game.kiosk.lock import PinLock
from game.kiosk.operations import Operations
from game.kiosk.visit import Visit
from game.play.profile import Profile
from game.scenes import routes
from game.scenes.framework import Shell
from game.text import formats
from game.text.refusals import DeclinedError
from game.text.translation import tr, translate

_NOBODY_THERE = (routes.Attract, routes.Closed)


def _is_operators(route: routes.Route) -> bool:
    return isinstance(route, routes.Pin | routes.Operator)


class KioskControl:
    """`reset` forgets the visitor and returns to the attract screen."""

    def __init__(
        self, shell: Shell, profile: Profile, operations: Operations, reset: Callable[[], None]
    ) -> None:
        self._nav, self._clock, self._reset = shell.nav, shell.clock, reset
        self._profile, self._operations = profile, operations
        self._speech = shell.output.speech
        self._idle = IdleWatch()
        self._lock = PinLock(operations.config.pin) if operations.config.pin else None
        self._visit: Visit | None = None
        self._game: object = None
        self._in_game = False

    def touch(self) -> None:
        if isinstance(self._nav.top.route, routes.StillPlaying):
            return  # Whoever is reaching for New player is not the visitor.
        self._idle.touch(self._clock.now)
        if self._visit:
            self._visit.touch(self._clock.now)

    def end_visit(self) -> None:
        """Count the visit. Call it before the visitor is forgotten."""
        if self._visit:
            self._visit.end(translate.current().code)
        self._visit, self._game, self._in_game = None, None, False

    @property
    def _operator_is_in(self) -> bool:
        return any(_is_operators(scene.route) for scene in self._nav.stack)

    def tick(self) -> None:
        if not self._operations.file.usable:
            return
        if not isinstance(self._nav.top.route, _NOBODY_THERE):
            if self._visit is None:
                self._visit = Visit(self._profile, self._clock.now)
                self._offer_speech()
            self._follow(self._visit)
        if isinstance(self._nav.top.route, _NOBODY_THERE):
            self.touch()
            self._keep_hours()

    def _offer_speech(self) -> None:
        """The question is itself spoken. Either answer puts the setting back in charge."""
        if not self._operations.config.offer_speech or self._profile.settings.speech:
            return
        self._speech.enable(True)
        choices = (
            routes.Choice(tr("Speech on"), partial(self._profile.change, speech=True)),
            routes.Choice(tr("No speech"), partial(self._profile.change, speech=False)),
        )
        text = tr("The game can read every screen aloud. For that, choose “Speech on”.")
        self._nav.go(routes.Dialog(tr("Would you like speech?"), text, choices, "help"))

    def _keep_hours(self) -> None:
        route = self._nav.top.route
        is_open = self._operations.config.opening_hours.is_open(self._clock.moment())
        if isinstance(route, routes.Closed if is_open else routes.Attract):
            self._nav.reset(routes.Attract() if is_open else routes.Closed())

    def _follow(self, visit: Visit) -> None:
        nav, route = self._nav, self._nav.top.route
        # A game is its session, whichever of its screens is on show. A lesson has only its screen.
        game = next((getattr(s.route, "session", s) for s in nav.stack if s.in_game), None)
        game_begins, game_ends = game not in (None, self._game), self._in_game and game is None
        self._game, self._in_game = game or self._game, game is not None
        visit.played |= game_begins
        if game_ends:
            # The clock can end a game on a player deep in thought.
            self._idle.touch(self._clock.now)
        left, asking = self._seconds_left(), isinstance(route, routes.StillPlaying)
        if left == 0 or (visit.withdrawn and not self._operator_is_in):
            self._reset()
        elif visit.has_lasted(self._operations.config.visit_minutes, self._clock.now) and (
            isinstance(route, routes.Menu) or game_begins
        ):
            nav.reset(routes.Goodbye())
        elif left and not asking:
            nav.go(routes.StillPlaying(lambda: self._seconds_left() or 0))
        elif not left and asking:
            nav.back()

    def _seconds_left(self) -> int | None:
        config = self._operations.config
        return self._idle.seconds_left(config, self._clock.now, in_game=self._in_game)

    def ask_for_pin(self) -> None:
        """Without a PIN in the settings there is no panel, and the gesture does nothing."""
        lock = self._lock
        if lock is None or self._operator_is_in or not self._operations.file.usable:
            return

        def check(text: str) -> None:
            if wait := lock.wait(self._clock.now):
                raise DeclinedError(tr("Try again in {time}.", time=formats.duration(wait)))
            if not lock.attempt(text, self._clock.now):
                raise DeclinedError(tr("That is not the PIN."))

        self._nav.go(routes.Pin(check, self._open_panel))

    def _open_panel(self) -> None:
        if self._visit:
            self._visit.withdraw_if_idle()
        self._nav.go(routes.Operator())
