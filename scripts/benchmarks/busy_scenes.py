"""The busiest screens, played at a brisk pace.

Each script yields before every frame, and goes on for as long as it is asked to.
"""

from collections.abc import Callable, Iterator
from itertools import cycle

import pygame

from game.app.scripted import FRAME
from game.play.rounds.games import Games
from game.rules.feedback import feedback
from game.rules.match_game import Phase
from game.rules.variant import CLASSIC, DIGITS, HARD
from game.scenes import routes
from scripts.harness import samples
from scripts.harness.driver import Driver

Script = Iterator[None]

_BETWEEN_PRESSES = 0.25
_AFTER_A_ROW = 0.8
_DOOR_SHUTS = 1.5
_CEREMONY = 3.8


def _wait(seconds: float) -> Script:
    for _ in range(round(seconds / FRAME)):
        yield


def _type_row(driver: Driver, digits: str) -> Script:
    for digit in digits:
        driver.post_key(ord(digit), getattr(pygame, f"KSCAN_{digit}"))
        yield from _wait(_BETWEEN_PRESSES)
    driver.post_key(pygame.K_RETURN)
    yield from _wait(_AFTER_A_ROW)


def _menu(driver: Driver) -> Script:
    driver.app.nav.reset(routes.Menu())
    for card in cycle(("classic", "hard", "daily", "digits", "records", "settings")):
        yield from _wait(2 * _BETWEEN_PRESSES)
        driver.post_mouse(pygame.MOUSEMOTION, driver.place_of(card))


def _hard_board(driver: Driver) -> Script:
    app = driver.app
    while True:
        session = samples.session(app, Games(app.profile).deal(HARD))
        app.nav.home(routes.Board(session))
        yield from _wait(_AFTER_A_ROW)
        while not session.round.over:
            yield from _type_row(driver, HARD.draw(app.profile.rng))


def _win(driver: Driver) -> Script:
    """From the door's shutting to the last stamp of the ceremony."""
    app = driver.app
    while True:
        session = samples.session(app, Games(app.profile).deal(CLASSIC))
        app.nav.home(routes.Board(session))
        yield from _wait(_DOOR_SHUTS)
        for guess in (CLASSIC.draw(app.profile.rng), session.round.secret):
            yield from _type_row(driver, guess)
        yield from _wait(_CEREMONY)


def _attract(driver: Driver) -> Script:
    driver.app.nav.reset(routes.Attract())
    while True:
        yield


def _tally_sheet(driver: Driver) -> Script:
    app = driver.app
    while True:
        session = samples.match_session(app, "secret:5246")
        app.nav.home(routes.Sheet(session))
        yield from _wait(_AFTER_A_ROW)
        while session.view.phase is Phase.GUESS:
            guess = DIGITS.draw(app.profile.rng)
            yield from _type_row(driver, guess)
            clue = feedback("5246", guess)
            yield from _type_row(driver, f"{clue.exact}{clue.misplaced}")


SCRIPTS: dict[str, Callable[[Driver], Script]] = {
    "menu": _menu,
    "Hard board": _hard_board,
    "a win": _win,
    "attract": _attract,
    "tally sheet": _tally_sheet,
}
