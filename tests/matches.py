"""Playing at the desk as people do, with whatever is in their hands."""

import pygame

from game.input.actions import Device
from game.play.match.session import MatchSession
from game.rules.feedback import feedback
from game.rules.match import Match, Seat, Setup
from game.rules.shapes import COUNTED
from game.scenes import routes
from game.scenes.match.starting import turn_route
from game.ui.desk import count_id
from game.ui.desk.envelope import Envelope
from scripts.harness import samples
from tests.hands import Finger, Keyboard, Mouse


def match(driver):
    """The match as it is stored: the unfinished one, or else the last."""
    matches = driver.app.profile.store.games(Match)
    return next(iter(matches.unfinished()), None) or matches.page(0, 1)[0].game


def sit_down(driver, moves, **setup):
    """Open a match of Ann and Bob after some moves. Ann guesses first."""
    setup = Setup(**{"seats": (Seat("Ann"), Seat("Bob")), **setup})
    played = samples.match(driver.app, moves, setup)
    driver.app.profile.save(played)
    driver.app.nav.home(turn_route(MatchSession(driver.app.profile, played)))
    driver.wait(0.6)


def window(driver):
    """What the envelope's window shows, or None if it is shut."""
    shown, place = [], Envelope.place

    def watched(envelope, page, rect):
        shown.append(envelope._window)
        place(envelope, page, rect)

    Envelope.place = watched
    try:
        driver.app.nav.top.stale = True
        assert driver.page
    finally:
        Envelope.place = place
    return shown[-1] if shown else None


def start_match(hands):
    """For two people with one device between them."""
    hands.driver.app.profile.change(own_pads=False)
    hands.press("digits", "start")


def dial(hands, digit):
    """Turn the dial to a digit by the shorter way, watching the window, and keep it."""
    pointing = isinstance(hands, Mouse)
    while (shown := window(hands.driver)).secret[shown.lit] != digit:
        at = shown.secret[shown.lit]
        up = not at.isdigit() or (int(digit) - int(at)) % 10 <= 5
        if pointing:
            hands.press("dial-more" if up else "dial-less")
        else:
            hands.push("RIGHT" if up else "LEFT")
    hands.press("dial-keep")


def enter_covered(hands, digits):
    hands.wait_until_heard()
    if isinstance(hands, Keyboard) or "dial-keep" not in hands.driver.page.controls:
        hands.enter(digits)
    else:
        for digit in digits:
            dial(hands, digit)


def set_secret(hands, secret):
    if isinstance(hands, Finger) and hands.driver.app.mapper.device is not Device.TOUCH:
        hands.driver.post_finger(pygame.FINGERDOWN, (0.3, 0.9))
        hands.driver.post_finger(pygame.FINGERUP, (0.3, 0.9))
        hands.driver.step()
    enter_covered(hands, secret)
    hands.use("CHECK", "check")


def hold_envelope(hands, down):
    driver = hands.driver
    if isinstance(hands, Finger):
        kind = pygame.FINGERDOWN if down else pygame.FINGERUP
        driver.post_finger(kind, driver.place_of("envelope"), finger=7)
    elif isinstance(hands, Mouse):
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        driver.post_mouse(kind, driver.place_of("envelope"))
    else:
        hands.hold("SELECT", down)
    driver.step()


def count(hands, *counts):
    """Answer how many squares, and then how many diamonds."""
    if isinstance(hands, Keyboard):
        hands.enter("".join(map(str, counts)))
    else:
        hands.press(*map(count_id, COUNTED, counts))


def give_clue(hands, clue=None):
    """Look in the envelope and give a clue: by default, the true one for what it shows."""
    driver = hands.driver
    assert isinstance(driver.route, routes.Sheet)
    driver.step(0.5)
    hold_envelope(hands, True)
    driver.step(0.5)
    seen = window(driver)
    hold_envelope(hands, False)
    clue = clue or feedback(seen.secret, seen.guess)
    count(hands, clue.exact, clue.misplaced)
    hands.use("CHECK", "check")
