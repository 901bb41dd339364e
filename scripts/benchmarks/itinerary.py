"""A brisk player's way through every game, by mouse and number keys.

It yields before every frame. It names controls and imports no screen, so that the game has to.
"""

import random
from collections.abc import Callable, Iterator

import pygame

from game.app.scripted import FRAME
from game.play.safes.campaign import campaign, safe_at
from game.play.safes.session import SafeSession
from game.rules.attempt import Attempt
from game.rules.feedback import feedback
from game.scenes import routes
from scripts.harness.burglars import Careful
from scripts.harness.driver import Driver

Frames = Iterator[None]

_BETWEEN_PRESSES = 0.25
_TO_READ = 0.5
_MOST_FRAMES = 6_000
_MATCH_SECRET = "5246"


class Tourist:
    def __init__(self, driver: Driver) -> None:
        self._driver, self._rng = driver, random.Random(0)

    @property
    def screen(self) -> str:
        return type(self._driver.route).__name__

    def _wait(self, seconds: float) -> Frames:
        for _ in range(round(seconds / FRAME)):
            yield

    def _until(self, done: Callable[[], object]) -> Frames:
        for _ in range(_MOST_FRAMES):
            if done():
                return
            yield
        raise TimeoutError(f"The tour is stuck on {self.screen}.")

    def _read(self) -> Frames:
        """Watch the screen come to rest, and take it in."""
        app = self._driver.app
        yield
        yield from self._until(lambda: not (app.stage.moving or app.nav.top.worker.busy))
        yield from self._wait(_TO_READ)

    def _click(self, *controls: str) -> Frames:
        driver = self._driver
        for control in controls:
            if control not in driver.page.controls:
                raise LookupError(f"{self.screen} has no {control}: {list(driver.page.controls)}")
            place = driver.place_of(control)
            driver.post_mouse(pygame.MOUSEMOTION, place)
            yield from self._wait(_BETWEEN_PRESSES)
            driver.post_mouse(pygame.MOUSEBUTTONDOWN, place)
            yield from self._wait(_BETWEEN_PRESSES / 3)
            driver.post_mouse(pygame.MOUSEBUTTONUP, place)
            yield from self._read()

    def _enter(self, digits: str) -> Frames:
        for digit in digits:
            self._driver.post_key(ord(digit), getattr(pygame, f"KSCAN_{digit}"))
            yield from self._wait(_BETWEEN_PRESSES)
        self._driver.post_key(pygame.K_RETURN)
        yield from self._read()

    def _guess(self, rows: int) -> Frames:
        game = self._driver.route.session.round
        for _ in range(rows):
            yield from self._enter(game.variant.draw(self._rng))

    def _crack(self) -> Frames:
        yield from self._enter(self._driver.route.session.round.secret)

    def _hint(self) -> Frames:
        yield from self._click("hint")
        for _ in range(2):
            if "hint-next" in self._driver.page.controls:
                yield from self._click("hint-next")
        if "hint-close" in self._driver.page.controls:
            yield from self._click("hint-close")
        if self._driver.app.nav.top.draft.symbols:  # type: ignore[attr-defined]
            yield from self._click("clear")

    def _home(self) -> Frames:
        while self.screen != "Menu":
            controls = self._driver.page.controls
            yield from self._click(next(c for c in ("menu", "back", "pause") if c in controls))

    def _round(self, mode: str, rows: int) -> Frames:
        yield from self._click(mode)
        yield from self._guess(rows)
        yield from self._hint()
        yield from self._click("notes", "note-code-1", "notes")
        yield from self._crack()
        yield from self._click("review", "step-more", "step-more", "back", "share")

    def _one_more(self) -> Frames:
        yield from self._click("classic")
        for _ in range(3):
            yield from self._guess(2)
            yield from self._crack()
            yield from self._click("next")

    def _easy(self) -> Frames:
        yield from self._click("easy")
        yield from self._guess(1)
        yield from self._crack()

    def _daily(self) -> Frames:
        yield from self._click("daily", "code")
        yield from self._guess(2)
        yield from self._crack()

    def _open_safe(self) -> Frames:
        view = self._driver.route.session.view
        yield from self._enter(safe_at(view.door).answer)

    def _safes(self) -> Frames:
        yield from self._click("safes", "next")
        if self.screen == "SafeLesson":
            yield from self._click("next", "skip")
        yield from self._hint()
        yield from self._open_safe()
        yield from self._click("how", "next", "next", "back", "next")
        yield from self._open_safe()
        yield from self._click("back", "chapter-2", "treasures", "treasure-2")

    def _trick_safes(self) -> Frames:
        """The tour's one short cut: it has not earned these doors."""
        app, safes = self._driver.app, campaign(2)
        for door in list(safes)[3:48:12]:
            attempt = Attempt.new(app.profile.new_id(), safes[door], app.clock.today(), door=door)
            app.nav.home(routes.SafeWall(), routes.SafeBoard(SafeSession(app.profile, attempt)))
            yield from self._read()
            yield from self._hint()
            yield from self._open_safe()

    def _rush(self) -> Frames:
        yield from self._click("rush")
        session = self._driver.route.session
        yield from self._until(lambda: "key-1" in self._driver.page.controls)
        yield from self._wait(3)
        for _ in range(5):
            yield from self._enter(session.run.safe.answer)
        session.tick(session.run.steps_left - 100)
        yield from self._until(lambda: self.screen == "RushResult")
        yield from self._read()

    def _heist(self) -> Frames:
        yield from self._click("heist", "start")
        session, burglar = self._driver.route.session, Careful(self._rng)
        while self.screen != "HeistResult":
            if self.screen == "HeistDoor":
                yield from self._enter(burglar.guess(session.heist.progress.at))
            else:
                yield from self._click("pick-0" if self.screen == "HeistChoice" else "next")

    def _match(self) -> Frames:
        yield from self._click("digits", "start")
        if self.screen == "MatchLesson":
            yield from self._click("skip")
        yield from self._enter(_MATCH_SECRET)
        for guess in ("1234", "5678", "1256", _MATCH_SECRET):
            yield from self._enter(guess)
            if self.screen == "Sheet":
                clue = feedback(_MATCH_SECRET, guess)
                yield from self._enter(f"{clue.exact}{clue.misplaced}")

    def _free_play(self) -> Frames:
        yield from self._click("free", "lock-more", "start")
        yield from self._guess(2)

    def _look_round(self) -> Frames:
        yield from self._click("records", "tab-History", "tab-Statistics", "tab-Treasures", "back")
        yield from self._click("settings", "back", "help", "page-more")

    def tour(self) -> Frames:
        yield from self._read()
        for visit in (
            self._easy(),
            self._round("classic", 3),
            self._round("hard", 5),
            self._daily(),
            self._safes(),
            self._trick_safes(),
            self._rush(),
            self._heist(),
            self._match(),
            self._free_play(),
            self._look_round(),
            self._one_more(),
            self._look_round(),
        ):
            yield from visit
            yield from self._home()
